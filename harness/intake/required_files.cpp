#include "intake/required_files.hpp"

#include <algorithm>

#include "formats/files.hpp"
#include "text/control_codes.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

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

}  // namespace

std::optional<Finding> place_required_files(Submission& submission, const std::vector<RequiredFile>& required) {
  FileSet& files = submission.files;
  for (const RequiredFile& file : required) {
    const auto found = candidates_for(file.path, files);
    if (found.size() > 1) return Finding{.kind = Found::several_files, .expected = file.path, .names = found};
    if (found.empty()) {
      if (!file.review_if.empty() && !candidates_for(file.review_if, files).empty()) {
        return Finding{.kind = Found::only_partners_file, .expected = file.path, .actual = file.review_if};
      }
      return Finding{.kind = Found::missing_file, .expected = file.path, .names = paths_in(files)};
    }
    if (found.front() == file.path) continue;
    submission.notes.push_back(visible_line(found.front()) + " was taken for " + file.path + ".");
    // Once a file is in its place, moving its folder again would undo that.
    if (&file == &required.front()) {
      move_with_neighbours(files, found.front(), file.path);
    } else {
      lay_over(files, file.path, std::move(files.extract(found.front()).mapped()));
    }
  }
  return std::nullopt;
}

}  // namespace viva
