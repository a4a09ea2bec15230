#include "grading/marking.hpp"

#include <algorithm>
#include <map>

#include "courses/course_system.hpp"
#include "courses/roster_reader.hpp"
#include "grading/applying_marks.hpp"
#include "lab/marks_reader.hpp"

namespace viva {
namespace {

void take_names_from(const Roster& roster, Result& result) {
  std::map<std::string, std::string> names;
  for (const auto& row : roster.rows) names[row.id] = row.name;
  for (SubmissionResult& submission : result.submissions) {
    if (submission.name.empty() || (roster.system->prefers_rosters_names && !names[submission.id].empty()))
      submission.name = names[submission.id];
  }
}

}  // namespace

Marking::Marking(const RunInputs& inputs) {
  KnownIds ids;
  for (const Student& student : inputs.students) {
    ids.handed_in.push_back(student.id);
    for (const std::string& former : student.former_ids) ids.renamed[former] = student.id;
  }
  if (!inputs.roster.file.empty()) {
    roster_ = parse_roster(inputs.roster.text, inputs.roster.file, inputs.roster_hints);
    for (const auto& row : roster_->rows) {
      ids.enrolled.push_back(row.id);
      ids.enrolled.insert(ids.enrolled.end(), row.other_ids.begin(), row.other_ids.end());
    }
  }
  if (!inputs.marks.file.empty()) marks_ = parse_marks(inputs.marks.text, inputs.marks.file, inputs.scheme, ids);
}

void Marking::narrow_to(const std::vector<Student>& part) {
  const auto is_in_part = [&](const std::string& id) { return std::ranges::binary_search(part, id, {}, &Student::id); };
  std::erase_if(marks_, [&](const auto& entry) {
    return !is_in_part(entry.first) || (!entry.second.same_as.empty() && !is_in_part(entry.second.same_as));
  });
}

void Marking::lay_over(Result& result, const ResultStore& store) {
  add_absent_students(marks_, result);
  store.date_marks(marks_, result);
  apply_marks(marks_, result);
  if (roster_) take_names_from(*roster_, result);
}

}  // namespace viva
