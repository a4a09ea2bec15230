// Moodle's assignment: "Download all submissions", the offline grading worksheet and the zip of feedback files.
#include <algorithm>
#include <map>
#include <utility>

#include "courses/course_system.hpp"
#include "text/strings.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

Naming moodle_naming(const std::string& entry) {
  static const Regex form(R"((?s)(.*?)_(?:(\d+)_)?assignsubmission_[a-z]+(?:_(.*))?)");
  const auto parts = form.groups(entry);
  if (parts.empty()) return {};
  const std::string& name = parts[0];
  const std::string& number = parts[1];
  // Those in no group share a folder without a number, to which Moodle can return nothing.
  if (number.empty()) return {.student = {.id = name, .name = name}, .file_name = parts[2]};
  static const Regex skipped_by_moodle(R"(^[.~]+|[_\\\x00-\x1F])");
  const std::string feedback =
      skipped_by_moodle.replace_all(name, " ") + "_" + number + "_assignsubmission_file_feedback.html";
  return {.student = {.id = number, .name = name, .feedback_file = feedback}, .file_name = parts[2]};
}

std::vector<Naming> read_moodle_names(const std::vector<DownloadEntry>& entries) {
  std::vector<Naming> namings;
  namings.reserve(entries.size());
  for (const DownloadEntry& entry : entries) namings.push_back(moodle_naming(entry.name));
  return namings;
}

/// Moodle writes a word for "participant" before each number.
bool is_worksheet(const RosterTable& table) {
  static const Regex form(R"(\D{4,}\d+)");
  const std::size_t id = table.id_column();
  const bool has_maximum = table.has_column_for("maximum");
  const bool looks_like_it =
      has_maximum ||
      (table.is_given("id") ? table.is_given("grade") : ascii_lower(table.header()[id]).starts_with("identif"));
  return looks_like_it && std::ranges::any_of(table.rows(), [&](const CsvRow& row) {
           return row.cells.size() > id && form.matches(plain_cell(row.cells[id]));
         });
}

/// Moodle stores comments as HTML, and its CSV reader takes a backslash for an escape.
std::string as_moodle_html(std::string text) {
  for (const auto& [plain, escaped] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\\", "&#92;"}, {"\n", "<br>"}}) {
    text = replace_all(text, plain, escaped);
  }
  return text;
}

Roster read_worksheet(const RosterTable& table) {
  const auto grade = table.column_for("grade");
  if (!grade)
    table.reject_header("Viva does not know which column holds the grade. Name it with --column grade=HEADER. " +
                        table.all_headers());
  if (!table.column_for("maximum") && !table.hints().maximum) {
    table.reject_header(
        "Viva finds no maximum grade to scale marks to. Name its column with --column maximum=HEADER, or give "
        "it with --max-grade. Grading by a scale is not supported.");
  }
  Roster roster = table.roster_by(table.id_column());
  roster.grade = *grade;
  roster.comment = table.column_for("comment");
  // Moodle's import compares these letter for letter.
  for (const char* exact : {"Identifier", "Grade", "Last modified (grade)", "Feedback comments"}) {
    if (const auto column = table.column_named(exact)) roster.header[*column] = exact;
  }
  static const Regex participant(R"(^\D*(\d+)$)");
  for (Roster::Row& row : roster.rows) row.id = participant.capture(row.id).value_or("");
  // A total or a remark below the table would make Moodle refuse the file.
  std::erase_if(roster.rows, [](const Roster::Row& row) { return row.id.empty(); });
  table.read_maxima(roster);
  return roster;
}

/// Moodle turns a name's underscores into spaces, and drops some punctuation.
std::string moodle_name_key(const std::string& name) { return join(words_of(name), " "); }

/// Teams have no id in a worksheet, so they are joined by the group's name.
std::vector<Placement> place_in_moodle(const Roster& roster, const std::vector<Student>& students) {
  std::vector<Placement> placements = place_by_id(roster, students);
  std::map<std::string, std::vector<std::size_t>> teams;
  for (std::size_t row = 0; row < roster.rows.size(); ++row) {
    if (roster.system == &moodle() && !roster.rows[row].group.empty())
      teams[moodle_name_key(roster.rows[row].group)].push_back(row);
  }
  for (std::size_t i = 0; i < students.size(); ++i) {
    const std::string name = moodle_name_key(students[i].name);
    // A team's number is a group's, and may by chance be somebody's participant number too.
    if (teams.contains(name) &&
        (placements[i].rows.empty() || moodle_name_key(roster.rows[placements[i].rows[0]].name) != name))
      placements[i] = {.rows = teams.at(name), .is_by_team = true};
  }
  return placements;
}

/// Moodle goes by the number alone.
std::string moodle_feedback_file(const Roster& /*roster*/, const std::string& id) {
  return std::ranges::all_of(id, is_digit) ? "Participant_" + id + "_assignsubmission_file_feedback.html" : "";
}

}  // namespace

const CourseSystem& moodle() {
  static const CourseSystem system{.name = "Moodle",
                                   .read_names = read_moodle_names,
                                   .wrote_roster = is_worksheet,
                                   .read_roster = read_worksheet,
                                   .place = place_in_moodle,
                                   // It skips them without a word.
                                   .takes_grades_above_maximum = false,
                                   .comment_text = as_moodle_html,
                                   .feedback_file_for = moodle_feedback_file};
  return system;
}

}  // namespace viva
