// Canvas: "Download Submissions", the gradebook's export and import, and "Re-Upload Submissions".
#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"
#include "reading/courses/course_system.hpp"

namespace viva {
namespace {

/// Canvas numbers a file whose name the student has used before, which breaks includes and Java's classes.
std::string name_before_canvas(const std::string& name) {
  static const Regex numbered(R"((.+)-(?:[1-7]|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.tar)?\.\w+))");
  const auto parts = numbered.groups(name);
  return parts.empty() ? name : parts[0] + parts[1];
}

/// One way to read NAME[_LATE]_USER_ATTACHMENT_FILE. Text and links that were typed in have no attachment.
struct CanvasReading {
  std::string name;
  bool is_late = false;
  std::string user;
  std::string attachment;
  std::string file;
};

/// There can be several, since a group's name may end in numbers and a file's may start with them.
std::vector<CanvasReading> canvas_readings(const std::string& entry) {
  static const Regex anonymous(R"((?is)(late_)?anon_([a-z0-9]+)_(?:(\d{1,18})_(.+)|((?:text|link)\.html)))");
  static const Regex name_form(R"((?i)([\pL\pM\pN_\x{200C}\x{200D}]*?)(_late)?)");
  static const Regex rest_form(R"((?is)(\d+)_(?:(\d{1,18})_(.+)|((?:text|link)\.html)))");
  if (const auto parts = anonymous.groups(entry); !parts.empty())
    return {{.is_late = !parts[0].empty(), .user = parts[1], .attachment = parts[2], .file = parts[3] + parts[4]}};
  std::vector<CanvasReading> readings;
  for (std::size_t at = entry.find('_'); at != std::string::npos; at = entry.find('_', at + 1)) {
    const auto name = name_form.groups(entry.substr(0, at));
    const auto rest = rest_form.groups(entry.substr(at + 1));
    if (!name.empty() && !rest.empty())
      readings.push_back({name[0], !name[1].empty(), rest[0], rest[1], rest[2] + rest[3]});
  }
  return readings;
}

/// Numbers of weeks and groups are this short, and few of Canvas's ids are.
bool is_a_small_number(const std::string& number) { return number.size() < 3; }

/// The ids of one download are of about one length, so `plain`, an entry that reads only one way, settles the others.
CanvasReading likeliest_reading(const std::vector<CanvasReading>& readings, const CanvasReading* plain) {
  const auto gap = [](const std::string& one, const std::string& other) {
    return std::abs(std::ssize(one) - std::ssize(other));
  };
  return std::ranges::min(readings, {}, [&](const CanvasReading& each) -> std::ptrdiff_t {
    if (plain == nullptr) return is_a_small_number(each.user) ? 1 : 0;
    return gap(each.user, plain->user) + (each.attachment.empty() ? 0 : gap(each.attachment, plain->attachment));
  });
}

/// One for each entry; its user is "" where there is no way to read it.
std::vector<CanvasReading> read_canvas_download(const std::vector<DownloadEntry>& entries) {
  std::vector<std::vector<CanvasReading>> all;
  all.reserve(entries.size());
  for (const DownloadEntry& entry : entries)
    all.push_back(entry.is_folder ? std::vector<CanvasReading>{} : canvas_readings(entry.name));
  const auto plain =
      std::ranges::find_if(all, [](const auto& ways) { return ways.size() == 1 && !ways[0].attachment.empty(); });
  std::vector<CanvasReading> chosen;
  chosen.reserve(all.size());
  for (const auto& ways : all)
    chosen.push_back(ways.empty() ? CanvasReading{}
                                  : likeliest_reading(ways, plain != all.end() ? plain->data() : nullptr));
  return chosen;
}

/// Plain names such as lab_1_20010001_double.py fit the form by chance, and would make one student of many.
bool could_be_from_canvas(const std::vector<CanvasReading>& readings) {
  std::map<std::string, std::string> name_of_user;
  std::set<std::pair<std::string, std::string>> files;
  std::set<std::string> names;
  for (const CanvasReading& each : readings) {
    if (each.user.empty()) continue;
    names.insert(each.name);
    // A user has one name, and Canvas numbers a file's name that comes again.
    if (name_of_user.emplace(each.user, each.name).first->second != each.name ||
        !files.emplace(each.user, each.file).second)
      return false;
  }
  const bool are_weeks = names.size() == 1 && std::ranges::all_of(name_of_user, [](const auto& user) {
                           return is_a_small_number(user.first);
                         });
  return !are_weeks || files.size() == name_of_user.size();
}

/// Canvas shows feedback under the name of the file that it answers, so it must be one whose form feedback can take.
void choose_feedback_files(const std::vector<DownloadEntry>& entries, std::vector<Naming>& namings) {
  std::map<std::string, std::string> chosen;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const auto form = feedback_form_of(entries[i].name);
    if (namings[i].upload == 0 || !form) continue;
    std::string& best = chosen[namings[i].student.id];
    if (best.empty() || form < feedback_form_of(best)) best = entries[i].name;
  }
  for (Naming& naming : namings) naming.student.feedback_file = chosen[naming.student.id];
}

std::vector<Naming> read_canvas_names(const std::vector<DownloadEntry>& entries) {
  const std::vector<CanvasReading> readings = read_canvas_download(entries);
  if (!could_be_from_canvas(readings)) return {};
  std::map<std::pair<std::string, std::string>, int> uses;
  const auto key_of = [](const CanvasReading& each) { return std::pair(each.user, name_before_canvas(each.file)); };
  for (const CanvasReading& each : readings) ++uses[key_of(each)];
  std::vector<Naming> namings;
  namings.reserve(readings.size());
  for (const CanvasReading& each : readings) {
    // The download holds one attempt, so lab-1.py and lab-2.py are two files that the student named so.
    const bool was_numbered = key_of(each).second != each.file && uses[key_of(each)] == 1;
    namings.push_back({.student = {.id = each.user, .name = each.name, .hand_in = {.is_late = each.is_late}},
                       .file_name = each.file,
                       .original_name = was_numbered ? key_of(each).second : "",
                       .upload = each.attachment.empty() ? 0 : std::stoull(each.attachment),
                       .note = each.is_late ? std::optional(Note::late_in_canvas) : std::nullopt});
  }
  choose_feedback_files(entries, namings);
  return keep_if_most_are_named(std::move(namings));
}

std::string as_in_a_canvas_file_name(const std::string& name) {
  static const Regex others(R"([^\pL\pN])");
  return others.replace_all(fold_case(name), "");
}

/// A group's work has the group's name and one member's id. Neither the download nor the gradebook names the other
/// members, so only a column of groups that the instructor has added can.
void place_group_work(const Roster& roster, const Student& student, Placement& placement) {
  const Roster::Row& member = roster.rows[placement.rows.front()];
  const std::string name = as_in_a_canvas_file_name(student.name);
  if (!member.group.empty() && as_in_a_canvas_file_name(member.group) == name) {
    placement = {.is_by_team = true};
    for (std::size_t row = 0; row < roster.rows.size(); ++row) {
      if (roster.rows[row].group == member.group) placement.rows.push_back(row);
    }
    return;
  }
  const std::vector<std::string> words = words_of(member.name);
  const auto is_in_name = [&](const std::string& word) { return contains(name, as_in_a_canvas_file_name(word)); };
  if (std::ranges::all_of(words, is_in_name)) return;
  placement.warning =
      "These seem to be groups, and Canvas names only one member of each, who alone gets the mark. For the others, add "
      "a column Group with the groups' names to the roster, or name them as partners in index.html.";
}

std::vector<Placement> place_in_canvas(const Roster& roster, const std::vector<Student>& students) {
  std::vector<Placement> placements = place_by_id(roster, students);
  for (std::size_t i = 0; i < students.size(); ++i) {
    if (students[i].system == canvas().name && students[i].name.empty()) {
      placements[i] = {
          .doubt =
              "The assignment is graded anonymously, and no gradebook has the ids of its download. Enter the marks of "
              "grades.csv in SpeedGrader, or end the anonymity and download the submissions again."};
    } else if (students[i].system == canvas().name && placements[i].rows.size() == 1) {
      place_group_work(roster, students[i], placements[i]);
    }
  }
  return placements;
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
  const std::vector<std::size_t> names = table.columns_named({"LastName", "FirstName"});
  std::optional<double> maximum = table.hints().maximum;
  for (Roster::Row& row : roster.rows) {
    if (gives_maxima(row)) maximum = table.read_maximum(row.cells[grade], row.line, roster);
    row.maximum = maximum;
    if (row.name.empty() && names.size() == 2) row.name = row.cells[names[0]] + ", " + row.cells[names[1]];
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
                                   .prefers_rosters_names = true,
                                   .place = place_in_canvas,
                                   // Its importer would take a byte order mark for a part of the first header.
                                   .csv = plain_csv,
                                   .grades_step = "Import it in the gradebook.",
                                   .feedback_step = "Choose \"Re-Upload Submissions\" on the assignment's page."};
  return system;
}

}  // namespace viva
