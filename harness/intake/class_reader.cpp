#include "intake/class_reader.hpp"

#include <algorithm>
#include <map>

#include "intake/naming.hpp"
#include "intake/unpacking.hpp"
#include "text/control_codes.hpp"
#include "text/regex.hpp"
#include "text/utf8.hpp"

namespace viva {
namespace {

struct Part {
  TopEntry entry;
  Naming naming;
};

std::string stem_of(const std::string& file) {
  static const Regex as_text(R"((?i)(.*)\.(?:cpp|c|py|java|js)\.txt)");
  const std::string name = to_valid_utf8(file);
  if (const auto parts = as_text.groups(name); !parts.empty()) return parts[0];
  return is_archive(name) ? archive_stem(name) : fs::path(name).stem().string();
}

/// Canvas numbers a file whose name the student has used before, which breaks includes and Java's classes.
std::string name_before_canvas(const std::string& name, const IntakeRules& rules, Submission& submission) {
  static const Regex numbered(R"((.+)-(?:[1-7]|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.tar)?\.\w+))");
  const auto parts = numbered.groups(name);
  if (parts.empty() || !rules.restores_names || std::ranges::count(rules.expected_names, fold_case(name)) > 0)
    return name;
  submission.notes.push_back(visible_line(name) + " was renamed to " + visible_line(parts[0] + parts[1]) +
                             ", as it was before Canvas numbered it.");
  return parts[0] + parts[1];
}

Submission read_parts(const std::vector<Part>& parts, const IntakeRules& rules) {
  Submission whole;
  Allowance allowance;
  for (const auto& [entry, naming] : parts) {
    Submission part = entry.read(rules);
    if (!part.refusal.empty()) return {.refusal = part.refusal};
    whole.notes.insert(whole.notes.end(), part.notes.begin(), part.notes.end());
    whole.is_one_file = parts.size() == 1 && !entry.is_folder;
    for (auto& [path, content] : part.files) {
      std::string name = entry.is_folder || naming.file_name.empty() ? path : naming.file_name;
      if (name == "." || name == "..") name = path;
      if (naming.upload > 0) name = name_before_canvas(name, rules, whole);
      if (!allowance.take_bytes(content.size(), whole)) return {.refusal = whole.refusal};
      add_file(whole, name, std::move(content));
    }
  }
  if (std::ranges::any_of(parts, [](const Part& part) { return part.naming.is_late; }))
    whole.notes.emplace_back("Canvas marks it as late.");
  unpack_and_pick(whole, rules);
  return whole;
}

}  // namespace

std::string id_for(const fs::path& path) {
  std::error_code unreadable;
  if (!fs::is_directory(path, unreadable)) return stem_of(path.filename());
  const fs::path whole = fs::absolute(path).lexically_normal();
  return to_valid_utf8((whole.has_filename() ? whole : whole.parent_path()).filename().string());
}

ClassEntry entry_at(const fs::path& path) {
  return {{.id = id_for(path)}, [path](const IntakeRules& rules) { return read_submission(path, rules); }};
}

std::vector<ClassEntry> list_class(const fs::path& path, const std::vector<fs::path>& excluded) {
  const std::vector<TopEntry> tops = open_class(path, excluded);
  const std::vector<Naming> namings = read_names(tops);
  const auto plain_id = [](const TopEntry& top) { return top.is_folder ? to_valid_utf8(top.name) : stem_of(top.name); };
  std::map<std::string, std::vector<Part>> by_id;
  std::map<std::string, int> uses;
  for (std::size_t i = 0; i < tops.size(); ++i) {
    if (!namings[i].student.id.empty()) by_id[namings[i].student.id].push_back({tops[i], namings[i]});
    ++uses[namings[i].student.id.empty() ? plain_id(tops[i]) : namings[i].student.id];
  }
  for (std::size_t i = 0; i < tops.size(); ++i) {
    if (!namings[i].student.id.empty() || namings[i].is_metadata) continue;
    // a01.cpp and a01.py keep their extensions, so that neither mark replaces the other.
    std::string id = uses[plain_id(tops[i])] == 1 ? plain_id(tops[i]) : to_valid_utf8(tops[i].name);
    while (by_id.contains(id)) id += '+';
    by_id[id].push_back({tops[i], {.student = {.id = id}}});
  }
  if (by_id.empty()) throw FileError(path, 0, "this holds no submissions.");

  std::vector<ClassEntry> entries;
  entries.reserve(by_id.size());
  for (auto& [id, parts] : by_id) {
    std::ranges::stable_sort(parts, {}, [](const Part& part) { return part.naming.upload; });
    Student student = parts.back().naming.student;
    entries.push_back(
        {std::move(student), [held = std::move(parts)](const IntakeRules& rules) { return read_parts(held, rules); }});
  }
  return entries;
}

}  // namespace viva
