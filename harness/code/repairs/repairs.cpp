#include "code/repairs/repairs.hpp"

#include <algorithm>

#include "base/system/files.hpp"
#include "base/text/encodings.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"

namespace viva {
namespace {

/// A lab that speaks of a folder wants it kept.
bool is_named_by_the_lab(const std::string& folder, const Recipe& recipe) {
  std::string words = " " + join(recipe.build, " ") + " " + join(recipe.run, " ") + " " + recipe.main_file;
  for (const auto& command : recipe.case_commands) words += " " + join(command, " ");
  return Regex(R"([\s/])" + Regex::quote(to_valid_utf8(folder)) + R"((/|\s|$))").found_in(words);
}

bool is_a_package(const std::string& folder, const FileSet& files) {
  return std::ranges::any_of(all_languages(), [&](const Language* each) {
    return each->is_a_package != nullptr && each->is_a_package(folder, files);
  });
}

void remove_extra_folders(Submission& submission, const Recipe& recipe) {
  std::string removed;
  while (!submission.files.empty()) {
    const std::string& first = submission.files.begin()->first;
    const std::string folder = first.substr(0, first.find('/') + 1);
    const bool holds_all = !folder.empty() && submission.files.rbegin()->first.starts_with(folder);
    if (!holds_all || is_a_package(folder, submission.files) ||
        is_named_by_the_lab(folder.substr(0, folder.size() - 1), recipe))
      break;
    FileSet inside;
    for (auto& [name, content] : submission.files) inside[name.substr(folder.size())] = std::move(content);
    submission.files = std::move(inside);
    removed += folder;
    submission.removed_folders.push_back(folder.substr(0, folder.size() - 1));
  }
  if (!removed.empty()) submission.notes.push_back({Note::taken_out_of_folder, removed});
}

void mend_extensions(Submission& submission) {
  std::map<std::string, std::string> new_names;
  for (const auto& [name, content] : submission.files) {
    fs::path path = name;
    if (ascii_lower(path.extension().string()) == ".txt") path.replace_extension();
    // A header keeps its spelling, which its includes share. A capital C alone means C++.
    if (is_source(path.string()) && path.extension() != ".C")
      path.replace_extension(ascii_lower(path.extension().string()));
    if (is_code(path.string()) && !submission.files.contains(path)) new_names.emplace(path, name);
  }
  for (const auto& [new_name, name] : new_names) {
    lay_over(submission.files, new_name, std::move(submission.files.extract(name).mapped()));
    submission.notes.push_back({Note::renamed, name, new_name});
  }
}

void mend_encodings(Submission& submission) {
  for (auto& [name, content] : submission.files) {
    if (!is_code(name)) continue;
    if (is_wide_text(content) || content.starts_with("\uFEFF")) {
      submission.notes.push_back({is_wide_text(content) ? Note::converted_from_utf16 : Note::byte_order_mark, name});
      content = decode_saved_text(content);
    } else if (first_invalid_byte(content) &&
               !language_of_code(name)->declares_encoding->found_in(to_valid_utf8(content))) {
      submission.notes.push_back({Note::read_as_windows_1252, name});
      content = from_code_page(content, CodePage::windows_1252);
    }
  }
}

}  // namespace

void repair(Submission& submission, const Recipe& recipe) {
  remove_extra_folders(submission, recipe);
  mend_extensions(submission);
  mend_encodings(submission);
}

}  // namespace viva
