#include "report/upload.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "formats/csv.hpp"
#include "report/style.hpp"
#include "text/control_codes.hpp"
#include "text/strings.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

using System = Roster::System;

/// Moodle turns a name's underscores into spaces, and drops some punctuation.
std::string name_key(const std::string& name) { return join(words_of(name), " "); }

/// Finds the submissions that belong to a row.
class Join {
 public:
  Join(const Roster& roster, const std::vector<Student>& students, const Result& result) {
    std::map<std::string, const Student*> student_of;
    for (const Student& student : students) student_of[student.id] = &student;
    std::map<std::string, std::string> name_of_row;
    std::set<std::string> groups;
    for (const auto& row : roster.rows) {
      name_of_row[row.id] = name_key(row.name);
      if (roster.system == System::moodle && !row.group.empty()) groups.insert(name_key(row.group));
    }
    for (const SubmissionResult& submission : result.submissions) {
      const Student* student = student_of[submission.id];
      const std::string name = student != nullptr ? name_key(student->name) : "";
      // A team's number is a group's, and may by chance be somebody's participant number too.
      if (groups.contains(name) && name_of_row[submission.id] != name) {
        by_group_[name].insert(&submission);
        continue;
      }
      by_id_[ascii_lower(submission.id)].insert(&submission);
      for (const auto& id : student != nullptr ? student->other_ids : std::vector<std::string>{})
        by_id_[ascii_lower(id)].insert(&submission);
    }
  }

  std::set<const SubmissionResult*> submissions_of(const Roster::Row& row) const {
    const auto own = by_id_.find(ascii_lower(row.id));
    if (own != by_id_.end()) return own->second;
    const auto team = by_group_.find(name_key(row.group));
    return team != by_group_.end() ? team->second : std::set<const SubmissionResult*>{};
  }

 private:
  std::map<std::string, std::set<const SubmissionResult*>> by_id_;
  std::map<std::string, std::set<const SubmissionResult*>> by_group_;
};

/// Moodle stores comments as HTML, and its CSV reader takes a backslash for an escape.
std::string as_moodle_html(std::string text) {
  for (const auto& [plain, escaped] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\\", "&#92;"}, {"\n", "<br>"}}) {
    text = replace_all(text, plain, escaped);
  }
  return text;
}

/// What the instructor wrote in the cell stays; what an earlier run of Viva added after it is replaced.
std::string comment_for(const std::string& cell, const SubmissionResult& submission, System system) {
  constexpr std::string_view label = "Marked with Viva: ";
  std::vector<std::string> lost;
  for (const CaseResult& each : submission.cases) {
    if (each.heading.visible == Visibility::always && !each.heading.extra_credit && each.score() < each.heading.points)
      lost.push_back(each.heading.name);
  }
  std::string comment = std::string(label) + fraction(submission.score(), submission.max_score()) + ".";
  if (!lost.empty() && !submission.overridden) comment += "\nNot passed: " + some_of(lost) + ".";
  if (!submission.comment.empty()) comment += "\n" + submission.comment;
  const std::string line_break = system == System::moodle ? "<br>" : "\n";
  std::string kept(trim(cell.substr(0, cell.find(label))));
  if (!kept.empty() && !kept.ends_with(line_break)) kept += line_break;
  return kept + (system == System::moodle ? as_moodle_html(comment) : comment);
}

class Sheet {
 public:
  explicit Sheet(const Roster& roster) : roster_(roster), grade_(roster.grade.value_or(roster.header.size())) {
    add(roster.header, roster.grade ? roster.header[grade_] : "score");
  }

  void add_untouched(const Roster::Row& row) {
    // To Canvas, a blank is a change.
    if (roster_.system != System::canvas || row.id.empty()) add(row.cells, roster_.grade ? row.cells[grade_] : "");
  }

  /// False when the mark had to be cut to the maximum.
  bool add_marked(const Roster::Row& row, const SubmissionResult& submission) {
    const double lab_maximum = submission.max_score();
    double grade =
        row.maximum && lab_maximum > 0 ? submission.score() / lab_maximum * *row.maximum : submission.score();
    grade = std::round(grade * 100) / 100;
    // Moodle skips a grade above the maximum without a word.
    const bool fits = roster_.system != System::moodle || grade <= *row.maximum + 0.005;
    if (roster_.system == System::moodle) grade = std::min(grade, *row.maximum);
    std::vector<std::string> cells = row.cells;
    if (roster_.comment) cells[*roster_.comment] = comment_for(cells[*roster_.comment], submission, roster_.system);
    add(std::move(cells), replace_all(format_number(grade), ".", roster_.decimal_comma ? "," : "."));
    return fits;
  }

  const std::string& csv() const { return csv_; }

 private:
  void add(std::vector<std::string> cells, const std::string& grade) {
    cells.resize(std::max(cells.size(), grade_ + 1));
    cells[grade_] = grade;
    // Canvas gets this assignment alone, so that the upload cannot undo changes to the others.
    std::vector<std::string> for_canvas;
    for_canvas.reserve(roster_.identity_columns.size() + 1);
    for (const std::size_t column : roster_.identity_columns) for_canvas.push_back(cells[column]);
    for_canvas.push_back(grade);
    csv_ += csv_row(roster_.system == System::canvas ? for_canvas : cells);
  }

  const Roster& roster_;
  std::size_t grade_;
  std::string csv_ = "\uFEFF";
};

std::string called(const std::string& id, const std::string& name) {
  return visible_line(name.empty() ? id : name + " (" + id + ")");
}

}  // namespace

Upload prepare_upload(const Roster& roster, const std::vector<Student>& students, const Result& result) {
  const Join join_rows(roster, students, result);
  Sheet sheet(roster);
  std::map<std::string, std::vector<std::string>> remarks;
  std::set<const SubmissionResult*> joined;
  std::size_t marked = 0;
  for (const auto& row : roster.rows) {
    const auto found = row.id.empty() ? std::set<const SubmissionResult*>{} : join_rows.submissions_of(row);
    joined.insert(found.begin(), found.end());
    if (roster.system == System::canvas && ascii_lower(row.cells[*roster.grade]) == "ex") {
      remarks["Left untouched: excused in the gradebook."].push_back(called(row.id, row.name));
      continue;
    }
    if (found.size() == 1 && (*found.begin())->is_final()) {
      ++marked;
      if (!sheet.add_marked(row, **found.begin()))
        remarks["Extra credit was cut off, since Moodle takes no grade above the maximum:"].push_back(
            called(row.id, row.name));
      continue;
    }
    sheet.add_untouched(row);
    if (row.id.empty()) continue;
    remarks[found.empty() ? "Left untouched: no submission. For a partner's mark, write 'same-as' in the marks file."
            : found.size() > 1 ? "Left untouched: more than one submission. Take all but one out of the class."
                               : "Left untouched: the mark is still open, as listed above."]
        .push_back(called(row.id, row.name));
  }
  for (const SubmissionResult& submission : result.submissions) {
    if (joined.contains(&submission)) continue;
    remarks["Graded, but not in the roster. Check that the roster and the download are of one assignment."].push_back(
        called(submission.id, submission.name));
  }
  std::string text = fmt::format("\nThe upload holds {}.\n", counted(marked, "mark"));
  if (roster.system == System::canvas && !roster.rows.back().maximum) {
    text += "They are not scaled, since the gradebook has no Points Possible. To scale them, give --max-grade.\n";
  }
  for (const auto& [remark, who] : remarks) text += "\n" + wrapped("", remark) + wrapped("    ", join(who, "; "));
  return {sheet.csv(), text};
}

}  // namespace viva
