#include "reporting/uploads/upload.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "reading/courses/course_system.hpp"
#include "reporting/evidence/student_view.hpp"
#include "reporting/terminal/style.hpp"

namespace viva {
namespace {

/// One for each submission of the result.
std::vector<Placement> placements_of(const Roster& roster, const std::vector<Student>& students, const Result& result) {
  std::map<std::string, const Student*> by_id;
  for (const Student& student : students) by_id[student.id] = &student;
  std::vector<Student> graded;
  graded.reserve(result.submissions.size());
  // Those who handed nothing in are known by the roster's id alone.
  for (const SubmissionResult& each : result.submissions)
    graded.push_back(by_id.contains(each.id) ? *by_id.at(each.id) : Student{.id = each.id});
  return place_in(roster, graded);
}

/// For each row, the submissions that claim it.
std::vector<std::vector<const SubmissionResult*>> claims_on(const Roster& roster,
                                                            const std::vector<Placement>& placements,
                                                            const Result& result) {
  std::vector<std::vector<const SubmissionResult*>> own(roster.rows.size());
  auto teams = own;
  for (std::size_t i = 0; i < placements.size(); ++i) {
    for (const std::size_t row : placements[i].rows)
      (placements[i].is_by_team ? teams : own)[row].push_back(&result.submissions[i]);
  }
  for (std::size_t row = 0; row < own.size(); ++row) {
    if (own[row].empty()) own[row] = teams[row];
  }
  return own;
}

/// What the instructor wrote in the cell stays; what an earlier run of Viva added after it is replaced.
std::string comment_for(const std::string& cell, const SubmissionResult& submission, const CourseSystem& system) {
  std::vector<std::string> lost;
  for (const CaseResult& each : submission.cases) {
    if (each.heading.visible == Visibility::always && !each.heading.extra_credit && each.score() < each.heading.points)
      lost.push_back(each.heading.name);
  }
  std::string comment = std::string(comment_label) + fraction(submission.score(), submission.max_score()) + ".";
  if (!lost.empty() && !submission.overridden) comment += "\nNot passed: " + some_of(lost) + ".";
  for (const auto& [what, points] : terms_of_the_sum(submission)) comment += fmt::format("\n{}: {}.", what, points);
  if (!submission.comment.empty()) comment += "\n" + submission.comment;
  const std::string line_break = system.comment_text("\n");
  std::string kept(trim(cell.substr(0, cell.find(comment_label))));
  if (!kept.empty() && !kept.ends_with(line_break)) kept += line_break;
  return kept + system.comment_text(comment);
}

std::string name_and_id(const std::string& id, const std::string& name) {
  return visible_line(name.empty() ? id : name + " (" + id + ")");
}

/// True when the cell holds another grade. Words such as "-", "N/A" and "Needs Grading" stand for none.
bool replaces_a_grade(const std::string& cell, double grade) {
  static const Regex letter("(?i)[A-F][+-]?");
  if (const auto number = parse_number(replace_all(cell, ",", "."))) return std::abs(*number - grade) > 0.005;
  return std::ranges::any_of(cell, is_digit) || letter.matches(cell);
}

/// The roster with marks in it, and what there is to say about its rows.
class Sheet {
 public:
  explicit Sheet(const Roster& roster) : roster_(roster) { add(roster.header); }

  void add_untouched(const Roster::Row& row, const std::string& cause) {
    if (roster_.uploaded_columns.empty() || row.id.empty()) add(row.cells);
    if (!row.id.empty()) remark("Left untouched: " + cause, name_and_id(row.id, row.name));
  }

  void add_marked(const Roster::Row& row, const SubmissionResult& submission) {
    const double lab_maximum = submission.max_score();
    double grade =
        row.maximum && lab_maximum > 0 ? submission.score() / lab_maximum * *row.maximum : submission.score();
    grade = std::round(grade * 100) / 100;
    if (row.maximum && !roster_.system->takes_grades_above_maximum) {
      if (grade > *row.maximum + 0.005)
        remark("Extra credit was cut off, since " + roster_.system->name + " takes no grade above the maximum:",
               name_and_id(row.id, row.name));
      grade = std::min(grade, *row.maximum);
    }
    std::vector<std::string> cells = row.cells;
    cells[roster_.grade] = replace_all(format_number(grade), ".", roster_.decimal_comma ? "," : ".");
    if (const std::string before = plain_cell(row.cells[roster_.grade]); replaces_a_grade(before, grade))
      remark("The upload changes a grade that the roster already has:",
             name_and_id(row.id, row.name) + ": " + visible_line(before) + " → " + cells[roster_.grade]);
    if (roster_.comment) cells[*roster_.comment] = comment_for(cells[*roster_.comment], submission, *roster_.system);
    add(cells);
    ++marked_;
  }

  void remark(const std::string& text, std::string who) { remarks_[text].push_back(std::move(who)); }

  Upload finish() const {
    std::string text = fmt::format("\nThe upload holds {}.\n", counted(marked_, "mark"));
    if (!roster_.uploaded_columns.empty() && !roster_.rows.back().maximum)
      text += "They are not scaled, since the gradebook gives no maximum. To scale them, give --max-grade.\n";
    return {roster_.system->csv(table_), text + remarks_text(remarks_), marked_ > 0};
  }

 private:
  void add(const std::vector<std::string>& cells) {
    auto& row = table_.emplace_back();
    if (roster_.uploaded_columns.empty()) row = cells;
    for (const std::size_t column : roster_.uploaded_columns) row.push_back(cells[column]);
  }

  const Roster& roster_;
  CsvTable table_;
  std::size_t marked_ = 0;
  Remarks remarks_;
};

}  // namespace

Upload prepare_upload(const Roster& roster, const std::vector<Student>& students, const Result& result) {
  const std::vector<Placement> placements = placements_of(roster, students, result);
  const auto claims = claims_on(roster, placements, result);
  const bool has_doubts = std::ranges::any_of(placements, [](const Placement& each) { return !each.doubt.empty(); });
  Sheet sheet(roster);
  for (std::size_t i = 0; i < roster.rows.size(); ++i) {
    const Roster::Row& row = roster.rows[i];
    if (row.is_excused) {
      sheet.add_untouched(row, "excused in the gradebook.");
    } else if (claims[i].empty()) {
      sheet.add_untouched(
          row, has_doubts ? "no submission is known to be theirs."
                          : "no submission. For a mark all the same, write 'score' or 'same-as' in the marks file.");
    } else if (claims[i].size() > 1) {
      sheet.add_untouched(row, "more than one submission. Take all but one out of the class.");
    } else if (!claims[i].front()->is_final()) {
      sheet.add_untouched(row, "the mark is still open, as listed above.");
    } else {
      sheet.add_marked(row, *claims[i].front());
    }
  }
  for (std::size_t i = 0; i < placements.size(); ++i) {
    if (!placements[i].warning.empty())
      sheet.remark(placements[i].warning, name_and_id(result.submissions[i].id, result.submissions[i].name));
    if (!placements[i].rows.empty()) continue;
    sheet.remark(placements[i].doubt.empty()
                     ? "Graded, but not in the roster. Check that the roster and the download are of one assignment."
                     : "Graded, but not uploaded. " + placements[i].doubt,
                 name_and_id(result.submissions[i].id, result.submissions[i].name));
  }
  return sheet.finish();
}

}  // namespace viva
