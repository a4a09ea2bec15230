#include "reading/intake/class_reader.hpp"

#include <algorithm>
#include <map>

#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"
#include "reading/courses/course_system.hpp"
#include "reading/intake/class_source.hpp"
#include "reading/intake/unpacking.hpp"

namespace viva {
namespace {

/// One of the entries of a download that make up a student's submission.
struct Part {
  TopEntry entry;
  Naming naming;
};

std::string stem_of(const std::string& file) {
  const std::string name = to_valid_utf8(file);
  for (const Language* language : all_languages()) {
    const std::string as_text = language->extensions.front() + ".txt";
    if (ascii_lower(name).ends_with(as_text)) return name.substr(0, name.size() - as_text.size());
  }
  return is_archive(name) ? archive_stem(name) : fs::path(name).stem().string();
}

std::vector<DownloadEntry> download_of(const std::vector<TopEntry>& tops) {
  std::vector<DownloadEntry> entries;
  entries.reserve(tops.size());
  for (const TopEntry& top : tops) {
    entries.push_back({to_valid_utf8(top.name), top.is_folder, [&top] {
                         const FileSet files = top.read({}).files;
                         return files.empty() ? "" : decode_saved_text(files.begin()->second);
                       }});
  }
  return entries;
}

/// What a file of the download is called in its submission.
std::string name_of_file(const Naming& naming, const IntakeRules& rules, Submission& submission) {
  if (naming.original_name.empty() || !rules.restores_names ||
      std::ranges::count(rules.expected_names, fold_case(naming.file_name)) > 0)
    return naming.file_name;
  submission.notes.push_back({Note::name_restored, naming.file_name, naming.original_name, {naming.student.system}});
  return naming.original_name;
}

Submission read_parts(const std::vector<Part>& parts, const IntakeRules& rules) {
  Submission whole;
  Allowance allowance;
  const auto counting = std::ranges::count_if(parts, [](const Part& part) { return !part.naming.is_left_out; });
  for (const auto& [entry, naming] : parts) {
    if (naming.is_left_out) continue;
    Submission part = entry.read(rules);
    if (!part.refusal.empty()) return {.refusal = part.refusal};
    whole.notes.insert(whole.notes.end(), part.notes.begin(), part.notes.end());
    whole.set_aside.files.merge(part.set_aside.files);
    whole.is_one_file = counting == 1 && !entry.is_folder;
    for (auto& [path, content] : part.files) {
      std::string name = entry.is_folder || naming.file_name.empty() ? path : name_of_file(naming, rules, whole);
      if (name == "." || name == "..") name = path;
      if (!allowance.take_bytes(content.size(), whole)) return {.refusal = whole.refusal};
      add_file(whole, name, std::move(content));
    }
  }
  for (const auto& [entry, naming] : parts) {
    if (naming.note) add_once(whole.notes, {*naming.note});
  }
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
  const std::vector<Naming> namings = read_names(download_of(tops));
  const auto plain_id = [](const TopEntry& top) { return top.is_folder ? to_valid_utf8(top.name) : stem_of(top.name); };
  std::map<std::string, std::vector<Part>> by_id;
  std::map<std::string, int> uses;
  for (std::size_t i = 0; i < tops.size(); ++i) {
    if (!namings[i].student.id.empty()) by_id[namings[i].student.id].push_back({tops[i], namings[i]});
    ++uses[namings[i].student.id.empty() ? plain_id(tops[i]) : namings[i].student.id];
  }
  for (std::size_t i = 0; i < tops.size(); ++i) {
    if (!namings[i].student.id.empty() || namings[i].is_left_out) continue;
    // a01.cpp and a01.py keep their extensions, so that neither mark replaces the other.
    std::string id = uses[plain_id(tops[i])] == 1 ? plain_id(tops[i]) : to_valid_utf8(tops[i].name);
    while (by_id.contains(id)) id += '+';
    by_id[id].push_back({tops[i], {.student = {.id = id}}});
  }
  if (by_id.empty()) throw FileError(path, 0, "this holds no submissions.");

  std::vector<ClassEntry> entries;
  entries.reserve(by_id.size());
  for (auto& [id, parts] : by_id) {
    // The part that counts most comes last, so its files replace the others' and it describes the student.
    std::ranges::stable_sort(parts, {},
                             [](const Part& part) { return std::pair(!part.naming.is_left_out, part.naming.upload); });
    Student student = parts.back().naming.student;
    for (const auto& [top, naming] : parts) {
      auto& ids = naming.is_left_out ? student.left_out_ids : student.former_ids;
      if (!student.system.empty()) ids.insert(ids.end(), {plain_id(top), to_valid_utf8(top.name)});
    }
    entries.push_back(
        {std::move(student), [held = std::move(parts)](const IntakeRules& rules) { return read_parts(held, rules); }});
  }
  return entries;
}

}  // namespace viva
