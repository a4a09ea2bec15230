// D2L Brightspace: the download of an assignment's submissions, and the export and import of grades.
#include <algorithm>
#include <map>
#include <set>

#include "base/text/words.hpp"
#include "reading/courses/course_system.hpp"

namespace viva {
namespace {

/// "USER-ASSIGNMENT - NAME - Oct 4, 2030 915 AM" is a folder, or is followed by " - FILE".
Naming brightspace_naming(const std::string& entry) {
  static const Regex form(R"((?s)((\d+)-\d+ - (.*?) - ([A-Z][a-z]+\.? \d\d?, \d{4} \d\d?)(\d\d\pZ[AP]M))(?: - (.+))?)");
  const auto parts = form.groups(entry);
  const auto time = parts.empty() ? std::nullopt : read_written_time(parts[3] + ":" + parts[4]);
  if (!time) return {};
  return {
      .student = {.id = parts[1], .name = parts[2], .feedback_file = parts[0] + "/feedback.html", .hand_in = {time}},
      .file_name = parts[5]};
}

std::vector<Naming> read_brightspace_names(const std::vector<DownloadEntry>& entries) {
  std::vector<Naming> namings;
  std::vector<std::time_t> times;
  std::map<std::string, std::time_t> latest;
  for (const DownloadEntry& entry : entries) {
    const Naming naming = brightspace_naming(entry.name);
    const std::time_t time = naming.student.hand_in.time.value_or(WrittenTime{}).seconds;
    namings.push_back(naming);
    times.push_back(time);
    if (!naming.student.id.empty()) latest[naming.student.id] = std::max(latest[naming.student.id], time);
  }
  if (latest.empty()) return {};
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const bool is_earlier = !namings[i].student.id.empty() && times[i] != latest.at(namings[i].student.id);
    if (is_earlier) namings[i].note = Note::earlier_attempts;
    namings[i].is_left_out = is_earlier || entries[i].name == "index.html";
  }
  return keep_if_most_are_named(std::move(namings));
}

bool is_brightspace_export(const RosterTable& table) { return table.column_named("End-of-Line Indicator").has_value(); }

Roster read_brightspace_export(const RosterTable& table) {
  static const Regex item(R"((.*) Points Grade(?: <.*MaxPoints:([\d.,]*\d).*>| <.*>)?)");
  const std::vector<std::size_t> ids = table.columns_named({"OrgDefinedId", "Username"});
  Roster roster = table.gradebook_by(table.is_given("id") || ids.empty() ? table.id_column() : ids.front(), item);
  // The import wants no names and no email addresses.
  roster.uploaded_columns = ids.empty() ? std::vector{table.id_column()} : ids;
  roster.uploaded_columns.insert(roster.uploaded_columns.end(),
                                 {roster.grade, table.column_named("End-of-Line Indicator").value_or(0)});
  const auto without_mark = [](const std::string& cell) {
    return plain_cell(cell).substr(plain_cell(cell).starts_with('#') ? 1 : 0);
  };
  for (Roster::Row& row : roster.rows) {
    for (const std::size_t column : ids) row.other_ids.push_back(without_mark(row.cells[column]));
    row.id = without_mark(row.id);
    // Not every student has both.
    if (row.id.empty() && !ids.empty()) row.id = row.other_ids.back();
  }
  std::erase_if(roster.rows, [](const Roster::Row& row) { return row.id.empty(); });
  return roster;
}

/// The same words, whether the first or the last name comes first.
std::multiset<std::string> name_words(const std::string& name) {
  const std::vector<std::string> words = words_of(name);
  return {words.begin(), words.end()};
}

/// The download's numbers are in no roster, so names must do. Some sites put a user name or student number before them.
std::vector<Placement> place_in_brightspace(const Roster& roster, const std::vector<Student>& students) {
  std::map<std::multiset<std::string>, std::set<std::size_t>> rows_by_name;
  for (std::size_t i = 0; i < roster.rows.size(); ++i) {
    const Roster::Row& row = roster.rows[i];
    rows_by_name[name_words(row.name)].insert(i);
    rows_by_name[name_words(row.id + " " + row.name)].insert(i);
    for (const std::string& id : row.other_ids) rows_by_name[name_words(id + " " + row.name)].insert(i);
  }
  rows_by_name.erase(name_words(""));
  std::map<std::multiset<std::string>, int> uses;
  for (const Student& student : students) ++uses[name_words(student.name)];
  std::vector<Placement> placements = place_by_id(roster, students);
  for (std::size_t i = 0; i < students.size(); ++i) {
    if (students[i].system != brightspace().name) continue;
    const auto name = name_words(students[i].name);
    const std::set<std::size_t>& rows = rows_by_name[name];
    placements[i] = {.rows = {rows.begin(), rows.end()}};
    if (rows.size() != 1 || uses[name] > 1) {
      placements[i] = {
          .doubt =
              "Only names tie Brightspace's download to a roster, and this one is not that of exactly one student. "
              "Export the grades with first and last names, or write 'same-as' with this number under the student's id "
              "in the marks file."};
    }
  }
  return placements;
}

}  // namespace

const CourseSystem& brightspace() {
  static const CourseSystem system{.name = "Brightspace",
                                   .read_names = read_brightspace_names,
                                   .former_ids_of_system_files = {"index"},
                                   .wrote_roster = is_brightspace_export,
                                   .read_roster = read_brightspace_export,
                                   .place = place_in_brightspace,
                                   .grades_step = "Import it in Grades.",
                                   .feedback_step = "Add it as the assignment's feedback files."};
  return system;
}

}  // namespace viva
