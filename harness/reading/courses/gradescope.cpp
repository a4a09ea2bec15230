// Gradescope's export of submissions. Its marks come from the autograder, so it has no roster and no upload.
#include <algorithm>
#include <map>

#include "base/formats/yaml.hpp"
#include "base/text/strings.hpp"
#include "reading/courses/course_system.hpp"

namespace viva {
namespace {

/// Reads line by line: the file is Ruby's YAML, with tags and anchors, and can be far larger than a lab.
std::map<std::string, Student> read_gradescope_metadata(const std::string& text) {
  static const Regex submission(R"((submission_\d+):\s*)");
  static const Regex section(R"(  :(\w+):.*)");
  static const Regex field(R"([ -]{3,6}:(name|sid|email): +(\S.*))");
  static const Regex created(R"(  :created_at: +(?:&\w+ +)?['"]?(\d[^'"]*?)['"]?\s*)");
  std::map<std::string, Student> students;
  Student* student = nullptr;
  bool in_submitters = false;
  for (const std::string_view line : split(text, '\n')) {
    if (const auto folder = submission.groups(line); !folder.empty()) student = &students[folder[0]];
    if (const auto key = section.groups(line); !key.empty()) in_submitters = key[0] == "submitters";
    if (const auto time = created.groups(line); !time.empty() && student != nullptr)
      student->hand_in.time = read_written_time(time[0]);
    const auto parts = field.groups(line);
    if (student == nullptr || !in_submitters || parts.empty()) continue;
    std::string value = parts[1];
    try {
      value = parse_yaml(value, "").text();
    } catch (const FileError&) {
      continue;
    }
    if (parts[0] == "name") student->name += (student->name.empty() ? "" : ", ") + value;
    if (parts[0] == "sid" && student->id.empty()) student->id = value;
    if (parts[0] != "name" && !value.empty()) student->other_ids.push_back(value);
  }
  return students;
}

std::vector<Naming> read_gradescope_names(const std::vector<DownloadEntry>& entries) {
  const auto metadata = std::ranges::find(entries, "submission_metadata.yml", &DownloadEntry::name);
  if (metadata == entries.end() || metadata->is_folder) return {};
  auto students = read_gradescope_metadata(metadata->text());
  std::map<std::string, int> uses;
  for (const auto& [folder, student] : students) ++uses[student.id];
  std::vector<Naming> namings;
  for (const DownloadEntry& entry : entries) {
    Student student = students[entry.name];
    if (entry.is_folder && (student.id.empty() || uses[student.id] > 1)) student.id = entry.name;
    namings.push_back({.student = std::move(student), .is_left_out = &entry == &*metadata});
  }
  return namings;
}

bool is_gradescope_export(const std::string& folder) {
  return folder.starts_with("assignment_") && folder.ends_with("_export");
}

}  // namespace

const CourseSystem& gradescope() {
  static const CourseSystem system{
      .name = "Gradescope", .read_names = read_gradescope_names, .wraps_download = is_gradescope_export};
  return system;
}

}  // namespace viva
