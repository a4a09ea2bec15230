// Blackboard Learn: the download of an assignment's files, and the gradebook's download and upload.
#include <algorithm>
#include <map>
#include <optional>

#include "base/text/strings.hpp"
#include "reading/courses/course_system.hpp"

namespace viva {
namespace {

/// ASSIGNMENT_USER_attempt_TIME_FILE, or the attempt's receipt, ASSIGNMENT_USER_attempt_TIME.txt.
struct AttemptFile {
  /// The assignment and the user, either of which may hold underscores; "" for another name.
  std::string owner;
  /// In a form that sorts.
  std::string time;
  /// "" for the receipt.
  std::string file;
};

AttemptFile attempt_file(const DownloadEntry& entry) {
  static const Regex form(R"((?s)(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt))");
  const auto parts = form.groups(entry.name);
  return parts.empty() || entry.is_folder ? AttemptFile{} : AttemptFile{parts[0], parts[1], parts[2]};
}

/// What all owners start with, up to and with an underscore.
std::string shared_title(const std::vector<AttemptFile>& files) {
  std::optional<std::string> shared;
  for (const AttemptFile& each : files) {
    if (each.owner.empty()) continue;
    if (!shared) shared = each.owner;
    shared->erase(std::ranges::mismatch(*shared, each.owner).in1, shared->end());
  }
  return shared ? shared->substr(0, shared->rfind('_') + 1) : "";
}

/// A receipt opens with "Name: Sample A (user)", in the site's language. The id is "" where it does not.
Student student_in_receipt(const std::string& text, const std::string& owner) {
  static const Regex form(R"([^:]*:\s*(.*?)\s*\(([^()]+)\)\s*)");
  const auto parts = form.groups(text.substr(0, text.find('\n')));
  return !parts.empty() && owner.ends_with("_" + parts[1]) ? Student{.id = parts[1], .name = parts[0]} : Student{};
}

/// Without a receipt, the end of the shared title may really be the start of every user's name. The roster tells.
Student student_in_name(const std::string& owner, const std::string& title) {
  Student student{.id = owner.substr(title.size())};
  for (std::size_t at = title.find('_'); at != std::string::npos && at + 1 < title.size(); at = title.find('_', at + 1))
    student.other_ids.push_back(owner.substr(at + 1));
  return student;
}

std::vector<Naming> read_blackboard_names(const std::vector<DownloadEntry>& entries) {
  std::vector<AttemptFile> files;
  std::map<std::string, std::string> latest;
  std::map<std::string, Student> students;
  for (const DownloadEntry& entry : entries) {
    const AttemptFile& each = files.emplace_back(attempt_file(entry));
    if (each.owner.empty()) continue;
    latest[each.owner] = std::max(latest[each.owner], each.time);
    if (each.file.empty() && students[each.owner].id.empty())
      students[each.owner] = student_in_receipt(entry.text(), each.owner);
  }
  const std::string title = shared_title(files);
  std::vector<Naming> namings;
  for (const AttemptFile& each : files) {
    Naming& naming = namings.emplace_back();
    if (each.owner.empty()) continue;
    naming.student = students[each.owner].id.empty() ? student_in_name(each.owner, title) : students[each.owner];
    naming.student.hand_in.time = read_written_time(each.time);
    naming.file_name = each.file.empty() ? "receipt.txt" : each.file;
    if (each.time != latest[each.owner]) naming.note = Note::earlier_attempts;
    // A receipt alone holds text that was typed in, which a person should see.
    const auto is_beside_it = [&](const AttemptFile& other) {
      return other.owner == each.owner && other.time == each.time && !other.file.empty();
    };
    naming.is_left_out =
        each.time != latest[each.owner] || (each.file.empty() && std::ranges::any_of(files, is_beside_it));
  }
  return keep_if_most_are_named(std::move(namings));
}

/// "Sticks [Total Pts: 100 Score] |660463". Columns of totals have "up to" before the number.
const Regex& blackboard_assignment() {
  static const Regex form(R"((.*?) ?\[[^\]:]*: ([\d.,]+)[^\]]*\] ?\|\d+)");
  return form;
}

bool is_blackboard_gradebook(const RosterTable& table) {
  return table.column_named("username") && std::ranges::any_of(table.header(), [](const std::string& header) {
           return blackboard_assignment().matches(header);
         });
}

Roster read_blackboard_gradebook(const RosterTable& table) {
  const std::size_t user = table.column_named("username").value_or(0);
  Roster roster = table.gradebook_by(table.is_given("id") ? table.id_column() : user, blackboard_assignment());
  roster.uploaded_columns = table.columns_named({"Last Name", "First Name", "Username"});
  roster.uploaded_columns.push_back(roster.grade);
  for (Roster::Row& row : roster.rows) {
    for (const std::size_t column : table.columns_named({"Username", "Student ID"}))
      row.other_ids.push_back(plain_cell(row.cells[column]));
  }
  std::erase_if(roster.rows, [](const Roster::Row& row) { return row.id.empty(); });
  return roster;
}

/// It wants every cell in quotes, and no byte order mark.
std::string csv_for_blackboard(const CsvTable& table) {
  std::string csv;
  for (std::vector<std::string> row : table) {
    for (std::string& cell : row) cell = '"' + replace_all(cell, "\"", "\"\"") + '"';
    csv += join(row, ",") + "\r\n";
  }
  return csv;
}

}  // namespace

const CourseSystem& blackboard() {
  static const CourseSystem system{.name = "Blackboard",
                                   .read_names = read_blackboard_names,
                                   .wrote_roster = is_blackboard_gradebook,
                                   .read_roster = read_blackboard_gradebook,
                                   .csv = csv_for_blackboard,
                                   .grades_step = "Upload it in the gradebook."};
  return system;
}

}  // namespace viva
