// Moodle's assignment: "Download all submissions", the offline grading worksheet and the zip of feedback files.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"
#include "reading/courses/course_system.hpp"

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

/// A worksheet holds comments as plain text, and the import takes them for HTML. An upload of Viva's has that already.
void turn_comments_to_html(Roster& roster, std::size_t column) {
  static const Regex vivas_html("<br>" + Regex::quote(comment_label) + "|" + Regex::quote(comment_label) +
                                R"([\d./]+<br>)");
  const auto is_from_an_upload = [&](const Roster::Row& row) { return vivas_html.found_in(row.cells[column]); };
  if (std::ranges::any_of(roster.rows, is_from_an_upload)) return;
  for (Roster::Row& row : roster.rows) row.cells[column] = as_moodle_html(row.cells[column]);
}

/// To PHP, a quote after a backslash does not count, and the import then updates nothing. Such a cell can only be one
/// that the import ignores, such as a student's online text.
std::string csv_for_moodle(CsvTable table) {
  static const Regex before_a_quote(R"(\\("|$))");
  for (auto& row : table) {
    for (std::string& cell : row) cell = before_a_quote.replace_all(cell, "&#92;\\1");
  }
  return csv_for_spreadsheets(table);
}

/// "Submitted for grading - 2 days late - Extension granted until: Friday, 4 October 2030, 9:15 AM". In any language,
/// the only date that it can hold is that of an extension.
void read_status(const std::string& status, HandIn& hand_in) {
  static const Regex late(R"(\d.* late\b)");
  if (late.found_in(status)) hand_in.is_late = true;
  const std::string parts = replace_all(status + " ", " - ", "\n");
  for (const std::string_view part : split(parts, '\n')) {
    if (const auto until = read_written_time(plain_cell(part))) hand_in.extended_to = until;
  }
}

Roster read_worksheet(const RosterTable& table) {
  const auto grade = table.grade_column();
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
  for (const std::size_t column : table.columns_named({"Status", "Estado", "Statut", "Stato"})) {
    for (Roster::Row& row : roster.rows) read_status(row.cells[column], row.hand_in);
  }
  if (roster.comment) turn_comments_to_html(roster, *roster.comment);
  return roster;
}

/// A name as it stands in the download, with what Moodle allows in no file's name taken out.
std::string as_moodle_file_name(const std::string& name) {
  static const Regex forbidden(R"([&<>"`|':\\/\x00-\x1F])");
  static const Regex gaps(R"([\s_]+)");
  return fold_case(trim(gaps.replace_all(forbidden.replace_all(name, ""), " ")));
}

/// The rows of each group, under the names that its folder can have. Groups whose names come out the same share one.
std::map<std::string, std::set<std::size_t>> moodle_teams(const Roster& roster) {
  std::map<std::string, std::set<std::size_t>> teams;
  for (std::size_t row = 0; row < roster.rows.size(); ++row) {
    const std::string& group = roster.rows[row].group;
    if (roster.system != &moodle() || group.empty()) continue;
    // Moodle 4.5 escapes it as HTML first, so that R&D becomes Ramp;D.
    for (const std::string& spelling : {group, as_moodle_html(replace_all(group, "\\", ""))})
      teams[as_moodle_file_name(spelling)].insert(row);
  }
  return teams;
}

/// Whether the name in the download bears out that its number is this row's. Sites reorder names and add to them.
bool is_named_after(const std::string& name, const Roster::Row& row, bool may_be_a_team) {
  const std::vector<std::string> words = words_of(name);
  const std::vector<std::string> own = words_of(as_moodle_file_name(row.name));
  const auto is_in_name = [&](const std::string& word) { return std::ranges::count(words, word) > 0; };
  if (!may_be_a_team) return own.empty() || std::ranges::any_of(own, is_in_name);
  // Older versions give each member a copy of the team's work, under the names of both.
  return name.starts_with(as_moodle_file_name(row.group) + "-") ||
         (!own.empty() && std::ranges::all_of(own, is_in_name));
}

/// Under blind marking, every name is the word that stands before the number in the worksheet.
bool is_a_blind_name(const std::string& name, const Roster::Row& row) {
  return std::ranges::any_of(row.cells, [&](const std::string& cell) {
    const std::string identifier = as_moodle_file_name(cell);
    return identifier == name + row.id || identifier == name + " " + row.id;
  });
}

/// A team's number is a group's, which no worksheet holds and which may be somebody's participant number too. So teams
/// are placed by their names, and a number counts only where the name agrees.
std::vector<Placement> place_in_moodle(const Roster& roster, const std::vector<Student>& students) {
  std::vector<Placement> placements = place_by_id(roster, students);
  if (roster.system != &moodle()) return placements;
  const auto teams = moodle_teams(roster);
  for (std::size_t i = 0; i < students.size(); ++i) {
    const std::string name = as_moodle_file_name(students[i].name);
    if (name.empty()) continue;
    const Roster::Row* numbered = placements[i].rows.empty() ? nullptr : &roster.rows[placements[i].rows.front()];
    if (const auto team = teams.find(name); team != teams.end()) {
      const std::string& group = roster.rows[*team->second.begin()].group;
      const bool is_one_group =
          std::ranges::all_of(team->second, [&](std::size_t row) { return roster.rows[row].group == group; });
      const bool is_an_outsider =
          numbered != nullptr && numbered->group != group && as_moodle_file_name(numbered->name) == name;
      placements[i] = {.rows = {team->second.begin(), team->second.end()}, .is_by_team = true};
      if (!is_one_group || is_an_outsider)
        placements[i] = {
            .doubt =
                "The name fits more than one group or student. Rename the group in Moodle, and download both again."};
    } else if (numbered != nullptr && !is_named_after(name, *numbered, !teams.empty()) &&
               !is_a_blind_name(name, *numbered)) {
      placements[i] = {
          .doubt =
              "The worksheet has the number under another name, so it may be a team's. For teams, name the worksheet's "
              "column of groups with --column group=HEADER, or mend the name of the submission's folder."};
    }
  }
  return placements;
}

/// Moodle hands a feedback file to the number in its name. In a team assignment it would take that for a group's
/// number, so then there is no safe name.
std::string moodle_feedback_file(const Roster& roster, const std::string& id) {
  const bool has_teams = std::ranges::any_of(roster.rows, [](const Roster::Row& row) { return !row.group.empty(); });
  return !has_teams && std::ranges::all_of(id, is_digit) ? "Participant_" + id + "_assignsubmission_file_feedback.html"
                                                         : "";
}

}  // namespace

const CourseSystem& moodle() {
  static const CourseSystem system{.name = "Moodle",
                                   .read_names = read_moodle_names,
                                   .wrote_roster = is_worksheet,
                                   .read_roster = read_worksheet,
                                   .place = place_in_moodle,
                                   // Its import silently skips such a grade.
                                   .takes_grades_above_maximum = false,
                                   .comment_text = as_moodle_html,
                                   .csv = csv_for_moodle,
                                   .feedback_file_for = moodle_feedback_file,
                                   .grades_step = "Choose \"Upload grading worksheet\", with UTF-8 and commas.",
                                   .feedback_step =
                                       "Choose \"Upload multiple feedback files in a zip\". Do this last: after it, "
                                       "Moodle skips every grade in a worksheet that was downloaded before."};
  return system;
}

}  // namespace viva
