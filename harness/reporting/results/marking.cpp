#include "reporting/results/marking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/formats/digest.hpp"
#include "base/text/words.hpp"
#include "reading/courses/course_system.hpp"
#include "reading/courses/roster_table.hpp"

namespace viva {
namespace {

/// Stands for a digest of points that is not known.
const std::string any_points = "any";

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

/// Points without a fingerprint are for the version of the work that Viva had when it first saw them.
void fill_in_fingerprints(MarksFile& file, const MarkedVersions& earlier, Result& result) {
  std::map<std::string, std::set<std::string>> points;
  for (const Mark& mark : file.marks) {
    if (mark.gives_points())
      points[mark.slot.id].insert(digest_of({mark.slot.key, mark.slot.name, text_of(mark.value)}));
  }
  std::map<std::string, std::string> written;
  for (const Mark& mark : file.marks) {
    if (mark.slot.key == "fingerprint") written[mark.slot.id] = text_of(mark.value);
  }
  for (SubmissionResult& submission : result.submissions) {
    const auto given = points.find(submission.id);
    if (given == points.end()) continue;
    const std::string digest = digest_of({given->second.begin(), given->second.end()}).substr(0, 12);
    std::string& version = submission.marked_versions[digest] = submission.fingerprint;
    if (written.contains(submission.id)) {
      version = written.at(submission.id);
      continue;
    }
    for (const std::string& key : {any_points, digest}) {
      if (earlier.contains(submission.id) && earlier.at(submission.id).contains(key))
        version = earlier.at(submission.id).at(key);
    }
    file.marks.push_back({.slot = {submission.id, "fingerprint"}, .value = version, .file = file.file});
  }
}

void require_no_more_than_all_points(const Mark& adjustment, const SubmissionResult& submission) {
  if (submission.overridden || submission.score() <= submission.most_points()) return;
  adjustment.reject(fmt::format("this gives '{}' {} points, and the lab has at most {}. Lower the adjustment.",
                                submission.id, format_number(submission.score()),
                                format_number(submission.most_points())));
}

}  // namespace

std::map<std::string, std::string> marked_versions_in(const SubmissionResult& earlier) {
  const bool had_points =
      earlier.overridden ||
      std::ranges::any_of(earlier.cases, [](const CaseResult& each) { return each.decision.has_value(); }) ||
      std::ranges::any_of(earlier.manual, [](const ManualResult& each) { return each.score.has_value(); });
  if (!earlier.marked_versions.empty() || !had_points) return earlier.marked_versions;
  return {{any_points, earlier.marks_are_stale ? "earlier" : earlier.fingerprint}};
}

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
    std::erase_if(file.marks,
                  [&](const Mark& mark) { return !mark.slot.id.empty() && !read_.combined.contains(mark.slot.id); });
}

void Marking::lay_over(Result& result, const MarkedVersions& earlier) {
  for (SubmissionResult& submission : result.submissions)
    submission.lateness = lateness_of(hand_ins_.at(submission.id), scheme_.due, scheme_.zone);
  add_absent_students(read_.combined, result);
  for (MarksFile& file : read_.files) fill_in_fingerprints(file, earlier, result);
  standing_ = standing_marks(read_.files);
  for (const Mark& mark : standing_) {
    if (mark.slot.key == "fingerprint" && mark.says_something() && read_.combined.contains(mark.slot.id))
      read_.combined.at(mark.slot.id).fingerprints.insert(text_of(mark.value));
  }
  if (roster_) take_names_from(*roster_, result);
  apply_marks(read_.combined, scheme_.late, result);
  for (const SubmissionResult& submission : result.submissions) {
    if (submission.adjust.value_or(0) <= 0) continue;
    const std::string& id = read_.combined.at(submission.id).adjust ? submission.id : submission.same_as;
    require_no_more_than_all_points(*std::ranges::find(standing_, MarkSlot{id, "adjust"}, &Mark::slot), submission);
  }
}

}  // namespace viva
