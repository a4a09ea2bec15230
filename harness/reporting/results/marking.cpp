#include "reporting/results/marking.hpp"

#include <algorithm>
#include <set>

#include "reading/courses/course_system.hpp"
#include "reading/courses/roster_table.hpp"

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

KnownIds ids_known_from(const std::vector<Student>& students, const std::optional<Roster>& roster) {
  KnownIds ids;
  for (const Student& student : students) {
    ids.handed_in.push_back(student.id);
    for (const std::string& former : student.former_ids) ids.renamed[former] = student.id;
    for (const std::string& former : student.left_out_ids) ids.left_out[former] = student.id;
  }
  if (const CourseSystem* source = course_system_of(students)) {
    for (const std::string& former : source->former_ids_of_system_files) ids.left_out[former] = "";
  }
  if (!roster) return ids;
  for (const auto& row : roster->rows) {
    ids.enrolled.push_back(row.id);
    ids.enrolled.insert(ids.enrolled.end(), row.other_ids.begin(), row.other_ids.end());
  }
  return ids;
}

/// If any marker saw another version of a submission, that fingerprint goes into `combined`, which makes the mark
/// stale.
void keep_outdated_fingerprints(const std::vector<MarksFile>& files, const Result& result, Marks& combined) {
  for (const SubmissionResult& submission : result.submissions) {
    for (const MarksFile& file : files) {
      const auto own = file.marks.find(submission.id);
      if (own != file.marks.end() && !own->second.fingerprint.empty() &&
          own->second.fingerprint != submission.fingerprint)
        combined.at(submission.id).fingerprint = own->second.fingerprint;
    }
  }
}

}  // namespace

Marking::Marking(const RunInputs& inputs) : scheme_(inputs.scheme) {
  for (const Student& student : inputs.students) hand_ins_[student.id] = student.hand_in;
  if (!inputs.roster.file.empty()) {
    roster_ = parse_roster(inputs.roster.text, inputs.roster.file, inputs.roster_hints);
    join_to(*roster_, inputs.students);
  }
  read_ = read_marks(inputs.marks, scheme_, ids_known_from(inputs.students, roster_));
}

void Marking::join_to(const Roster& roster, const std::vector<Student>& students) {
  const std::vector<Placement> placements = place_in(roster, students);
  std::set<std::size_t> taken;
  for (std::size_t i = 0; i < students.size(); ++i) {
    HandIn& hand_in = hand_ins_[students[i].id];
    for (const std::size_t row : placements[i].rows) {
      taken.insert(row);
      const HandIn& listed = roster.rows[row].hand_in;
      if (!hand_in.time) hand_in.time = listed.time;
      if (!hand_in.is_late) hand_in.is_late = listed.is_late;
      // A team has until the last of its members' extensions ends.
      if (listed.extended_to && listed.extended_to->seconds > hand_in.extended_to.value_or(WrittenTime{}).seconds)
        hand_in.extended_to = listed.extended_to;
    }
  }
  for (std::size_t i = 0; i < roster.rows.size(); ++i) {
    const Roster::Row& row = roster.rows[i];
    if (!taken.contains(i) && !row.id.empty() && !hand_ins_.contains(row.id)) absent_.push_back({row.id, row.name});
  }
}

void Marking::narrow_to(const std::vector<Student>& part) {
  const auto is_in_part = [&](const std::string& id) { return std::ranges::binary_search(part, id, {}, &Student::id); };
  std::erase_if(read_.combined, [&](const auto& entry) {
    return !is_in_part(entry.first) || (!entry.second.same_as.empty() && !is_in_part(entry.second.same_as));
  });
  for (MarksFile& file : read_.files)
    std::erase_if(file.marks, [&](const auto& entry) { return !read_.combined.contains(entry.first); });
}

void Marking::lay_over(Result& result, const ResultStore& store) {
  for (SubmissionResult& submission : result.submissions)
    submission.lateness = lateness_of(hand_ins_.at(submission.id), scheme_.due, scheme_.zone);
  add_absent_students(read_.combined, result);
  store.fill_in_fingerprints(read_.files, result);
  keep_outdated_fingerprints(read_.files, result, read_.combined);
  if (roster_) take_names_from(*roster_, result);
  apply_marks(read_.combined, scheme_.late, result);
}

}  // namespace viva
