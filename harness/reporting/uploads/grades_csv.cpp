#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "base/formats/csv.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/words.hpp"
#include "reporting/uploads/upload.hpp"

namespace viva {
namespace {

std::string status_of(const SubmissionResult& submission) {
  if (submission.marks_are_stale) return "stale";
  if (submission.overridden) return "complete";
  if (submission.count(Outcome::error) > 0) return "error";
  if (submission.count(Outcome::review) > 0) return "review";
  if (!submission.unmarked().empty()) return "unmarked";
  if (submission.awaits_late_penalty()) return "late";
  return submission.kept_after_error.empty() ? "complete" : "kept";
}

/// The names of all cases and manual items, each once.
std::vector<std::string> item_names(const Result& result) {
  std::vector<std::string> names;
  const auto add = [&](const std::string& name) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  };
  for (const auto& submission : result.submissions) {
    for (const auto& each : submission.cases) add(each.heading.name);
    for (const auto& each : submission.manual) add(each.item.name);
  }
  return names;
}

/// The columns that only some classes have, each with its cell of a row. One is left out if all its cells are blank.
const std::vector<std::pair<std::string, std::string (*)(const SubmissionResult&)>> optional_columns{
    {"student name", [](const SubmissionResult& each) { return inert_cell(visible_line(each.name, 1000)); }},
    {"rubric points",
     [](const SubmissionResult& each) {
       return each.rubric_points() != 0 && !each.overridden ? format_number(each.rubric_points()) : "";
     }},
    {"adjust",
     [](const SubmissionResult& each) { return each.adjust && !each.overridden ? format_number(*each.adjust) : ""; }},
    {"late penalty",
     [](const SubmissionResult& each) {
       return each.late_penalty() > 0 && !each.overridden ? format_number(each.late_penalty()) : "";
     }},
    {"late", [](const SubmissionResult& each) -> std::string {
       const auto days = each.days_late();
       return days ? std::to_string(*days) : each.lateness ? "yes" : "";
     }}};

}  // namespace

std::string grades_csv(const Result& result) {
  const std::vector<std::string> names = item_names(result);
  std::vector<std::string> header{"id", "score", "max_score", "status"};
  for (const auto& name : names) header.push_back(inert_cell(name));
  auto columns = optional_columns;
  std::erase_if(columns, [&](const auto& column) {
    return std::ranges::all_of(result.submissions, &std::string::empty, column.second);
  });
  for (const auto& [title, cell_of] : columns) header.push_back(title);
  std::string csv = csv_row(header);
  for (const auto& submission : result.submissions) {
    std::vector<std::string> row{inert_cell(visible_line(submission.id, 1000)),
                                 submission.complete() ? format_number(submission.score()) : "",
                                 format_number(submission.max_score()), status_of(submission)};
    std::map<std::string, std::string> scores;
    for (const auto& each : submission.cases) {
      if (const auto score = each.score()) scores[each.heading.name] = format_number(*score);
    }
    for (const auto& each : submission.manual) {
      if (each.score) scores[each.item.name] = format_number(*each.score);
    }
    for (const auto& name : names) row.push_back(scores[name]);
    for (const auto& [title, cell_of] : columns) row.push_back(cell_of(submission));
    csv += csv_row(row);
  }
  return csv;
}

}  // namespace viva
