#include "intake/naming.hpp"

#include <algorithm>
#include <map>

#include "formats/yaml.hpp"
#include "text/encodings.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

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

Naming canvas_naming(const std::string& entry) {
  static const Regex anonymous(R"((?is)()(late_)?anon_([a-z0-9]+)_(\d{1,18})_(.+))");
  static const Regex attachment(R"((?is)([\pL\pN_]*?)(_late)?_(\d+)_(\d{1,18})_(.+))");
  static const Regex typed_in(R"((?i)([\pL\pN_]*?)(_late)?_(\d+)_()((?:text|link)\.html))");
  for (const Regex* form : {&anonymous, &attachment, &typed_in}) {
    const auto parts = form->groups(entry);
    if (parts.empty()) continue;
    Naming naming{.student = {.id = parts[2], .name = parts[0]}, .file_name = parts[4], .is_late = !parts[1].empty()};
    if (parts[3].empty()) return naming;
    naming.upload = std::stoull(parts[3]);
    naming.student.feedback_file = entry.substr(0, entry.size() - parts[4].size()) + "feedback.html";
    return naming;
  }
  return {};
}

/// Plain names can fit Canvas's form by chance, but then few do, or one id comes with several names.
bool follows_canvas(const std::vector<Naming>& namings) {
  std::map<std::string, std::string> names;
  std::size_t fitting = 0;
  for (const Naming& naming : namings) {
    if (naming.student.id.empty()) continue;
    ++fitting;
    if (names.emplace(naming.student.id, naming.student.name).first->second != naming.student.name) return false;
  }
  return fitting * 2 > namings.size();
}

/// Reads line by line: the file is Ruby's YAML, with tags and anchors, and can be far larger than a lab.
std::map<std::string, Student> read_gradescope_metadata(const std::string& text) {
  static const Regex submission(R"((submission_\d+):\s*)");
  static const Regex section(R"(  :(\w+):.*)");
  static const Regex field(R"([ -]{3,6}:(name|sid|email): +(\S.*))");
  std::map<std::string, Student> students;
  Student* student = nullptr;
  bool in_submitters = false;
  for (const std::string_view line : split(text, '\n')) {
    if (const auto folder = submission.groups(line); !folder.empty()) student = &students[folder[0]];
    if (const auto key = section.groups(line); !key.empty()) in_submitters = key[0] == "submitters";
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

std::vector<Naming> gradescope_namings(const std::vector<TopEntry>& entries, const TopEntry& metadata) {
  const FileSet files = metadata.read({}).files;
  auto students = read_gradescope_metadata(files.empty() ? "" : decode_saved_text(files.begin()->second));
  std::map<std::string, int> uses;
  for (const auto& [folder, student] : students) ++uses[student.id];
  std::vector<Naming> namings;
  for (const TopEntry& entry : entries) {
    Student student = students[entry.name];
    if (entry.is_folder && (student.id.empty() || uses[student.id] > 1)) student.id = entry.name;
    namings.push_back({.student = std::move(student), .is_metadata = &entry == &metadata});
  }
  return namings;
}

}  // namespace

std::vector<Naming> read_names(const std::vector<TopEntry>& entries) {
  const auto metadata = std::ranges::find(entries, "submission_metadata.yml", &TopEntry::name);
  if (metadata != entries.end()) return gradescope_namings(entries, *metadata);
  std::vector<Naming> moodle;
  std::vector<Naming> canvas;
  for (const TopEntry& entry : entries) {
    moodle.push_back(moodle_naming(to_valid_utf8(entry.name)));
    canvas.push_back(entry.is_folder || !moodle.back().student.id.empty() ? Naming{}
                                                                          : canvas_naming(to_valid_utf8(entry.name)));
  }
  return follows_canvas(canvas) ? canvas : moodle;
}

}  // namespace viva
