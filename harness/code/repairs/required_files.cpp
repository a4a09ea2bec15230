#include <algorithm>

#include "base/system/files.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"
#include "code/repairs/repairs.hpp"

namespace viva {
namespace {

/// The files that fit `wanted` best: by its whole path, or else by its name.
std::vector<std::string> candidates_for(const fs::path& wanted, const FileSet& files) {
  if (files.contains(wanted)) return {wanted};
  std::vector<std::string> found;
  for (const fs::path& ending : {wanted, wanted.filename()}) {
    for (const auto& [name, content] : files) {
      if (("/" + fold_case(name)).ends_with("/" + fold_case(ending.string()))) found.push_back(name);
    }
    if (!found.empty()) break;
  }
  // Copies of one file leave nothing to choose.
  if (std::ranges::all_of(found, [&](const std::string& name) { return files.at(name) == files.at(found.front()); })) {
    found.resize(std::min<std::size_t>(found.size(), 1));
  }
  return found;
}

/// The student's files of the same kind as `wanted` that the lab has no other use for. Copies count once.
std::vector<std::string> others_of_its_kind(const std::string& wanted, const FileSet& files, const Lab& lab) {
  std::vector<std::string> found;
  for (const std::string& name : paths_in(files)) {
    const bool is_alike =
        is_code(name) && language_of_code(name) == language_of_code(wanted) && is_header(name) == is_header(wanted);
    const bool is_spoken_for =
        lab.recipe.support.contains(name) || is_in_node_modules(name) ||
        std::ranges::any_of(lab.required, [&](const RequiredFile& other) {
          return fold_case(fs::path(other.path).filename().string()) == fold_case(fs::path(name).filename().string());
        });
    const auto is_a_copy = [&](const std::string& earlier) { return files.at(earlier) == files.at(name); };
    if (is_alike && !is_spoken_for && std::ranges::none_of(found, is_a_copy)) found.push_back(name);
  }
  return found;
}

void move_with_neighbours(FileSet& files, const fs::path& from, const fs::path& to) {
  FileSet moved;
  for (auto file = files.begin(); file != files.end();) {
    if (!is_within(file->first, from.parent_path())) {
      ++file;
      continue;
    }
    const fs::path inside =
        from.has_parent_path() ? fs::path(file->first).lexically_relative(from.parent_path()) : fs::path(file->first);
    if (file->first != from) moved.emplace(to.parent_path() / inside, std::move(file->second));
    if (file->first == from) moved[to] = std::move(file->second);
    file = files.erase(file);
  }
  for (auto& [name, content] : moved) lay_over(files, name, std::move(content));
}

/// The student's other sources still include a header by the name that it came with.
void keep_includes_working(FileSet& files, const std::string& old_name, const fs::path& path) {
  const std::string name = path.filename();
  const auto includes_it = [&](const auto& file) {
    return is_code(file.first) && contains(file.second, old_name + '"');
  };
  if (is_header(name) && old_name != name && std::ranges::any_of(files, includes_it))
    files.emplace(path.parent_path() / old_name, "#include \"" + name + "\"\n");
}

}  // namespace

std::optional<Finding> place_required_files(Submission& submission, const Lab& lab) {
  FileSet& files = submission.files;
  for (const RequiredFile& file : lab.required) {
    const bool is_the_program = &file == &lab.required.front();
    auto found = candidates_for(file.path, files);
    const bool has_another_name = found.empty() && is_the_program && lab.recipe.repairs;
    if (has_another_name) found = others_of_its_kind(file.path, files, lab);
    if (found.size() > 1) return Finding{.kind = FindingKind::several_files, .expected = file.path, .names = found};
    if (found.empty()) {
      if (!file.review_if.empty() && !candidates_for(file.review_if, files).empty()) {
        return Finding{.kind = FindingKind::only_partners_file, .expected = file.path, .actual = file.review_if};
      }
      return Finding{.kind = FindingKind::missing_file, .expected = file.path, .names = paths_in(files)};
    }
    if (found.front() == file.path) continue;
    submission.notes.push_back(
        {has_another_name ? Note::taken_for_another_name : Note::taken_for_another_path, found.front(), file.path});
    // Once a file is in its place, moving its folder again would undo that.
    if (is_the_program) {
      for (const fs::path& folder : fs::path(found.front()).parent_path()) submission.removed_folders.push_back(folder);
      move_with_neighbours(files, found.front(), file.path);
      keep_includes_working(files, fs::path(found.front()).filename(), file.path);
    } else {
      lay_over(files, file.path, std::move(files.extract(found.front()).mapped()));
    }
  }
  return std::nullopt;
}

}  // namespace viva
