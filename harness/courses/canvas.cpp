// Canvas: "Download Submissions", the gradebook's export and import, and "Re-Upload Submissions".
#include <algorithm>
#include <map>

#include "courses/course_system.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

/// Canvas numbers a file whose name the student has used before, which breaks includes and Java's classes.
std::string name_before_canvas(const std::string& name) {
  static const Regex numbered(R"((.+)-(?:[1-7]|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.tar)?\.\w+))");
  return join(numbered.groups(name), "");
}

Naming canvas_naming(const std::string& entry) {
  static const Regex anonymous(R"((?is)()(late_)?anon_([a-z0-9]+)_(\d{1,18})_(.+))");
  static const Regex attachment(R"((?is)([\pL\pN_]*?)(_late)?_(\d+)_(\d{1,18})_(.+))");
  static const Regex typed_in(R"((?i)([\pL\pN_]*?)(_late)?_(\d+)_()((?:text|link)\.html))");
  for (const Regex* form : {&anonymous, &attachment, &typed_in}) {
    const auto parts = form->groups(entry);
    if (parts.empty()) continue;
    Naming naming{.student = {.id = parts[2], .name = parts[0]},
                  .file_name = parts[4],
                  .note = parts[1].empty() ? "" : "Canvas marks it as late."};
    if (parts[3].empty()) return naming;
    naming.original_name = name_before_canvas(naming.file_name);
    naming.upload = std::stoull(parts[3]);
    naming.student.feedback_file = entry.substr(0, entry.size() - parts[4].size()) + "feedback.html";
    return naming;
  }
  return {};
}

/// Plain names can fit Canvas's form by chance, but then few do, or one id comes with several names.
std::vector<Naming> read_canvas_names(const std::vector<DownloadEntry>& entries) {
  std::vector<Naming> namings;
  std::map<std::string, std::string> names;
  for (const DownloadEntry& entry : entries) {
    const Student& student = namings.emplace_back(entry.is_folder ? Naming{} : canvas_naming(entry.name)).student;
    if (names.emplace(student.id, student.name).first->second != student.name) return {};
  }
  return if_most_fit(std::move(namings));
}

bool is_canvas_gradebook(const RosterTable& table) {
  return table.column_named("section") && (table.column_named("student") || table.column_named("lastname"));
}

Roster read_canvas_gradebook(const RosterTable& table) {
  static const Regex assignment(R"((.*) \(\d+\))");
  const std::size_t grade = table.assignment_column(assignment);
  Roster roster = table.roster_by(table.id_column());
  roster.grade = grade;
  // The import wants them in this order and spelling.
  for (const char* header : {"Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Integration ID",
                             "Root Account", "Section"}) {
    if (const auto column = table.column_named(header))
      roster.header[roster.uploaded_columns.emplace_back(*column)] = header;
  }
  roster.uploaded_columns.push_back(grade);
  const auto gives_maxima = [first = roster.uploaded_columns.front()](const Roster::Row& row) {
    return contains(ascii_lower(plain_cell(row.cells[first])), "points possible");
  };
  std::erase_if(roster.rows, [&](const Roster::Row& row) { return row.id.empty() && !gives_maxima(row); });
  std::optional<double> maximum = table.hints().maximum;
  for (Roster::Row& row : roster.rows) {
    if (gives_maxima(row)) maximum = table.read_maximum(row.cells[grade], row.line, roster);
    row.maximum = maximum;
    row.is_excused = ascii_lower(row.cells[grade]) == "ex";
  }
  return roster;
}

}  // namespace

const CourseSystem& canvas() {
  static const CourseSystem system{.name = "Canvas",
                                   .read_names = read_canvas_names,
                                   .wrote_roster = is_canvas_gradebook,
                                   .read_roster = read_canvas_gradebook,
                                   .prefers_rosters_names = true};
  return system;
}

}  // namespace viva
