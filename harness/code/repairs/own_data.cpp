#include <algorithm>

#include "base/text/strings.hpp"
#include "code/languages/language.hpp"
#include "code/repairs/repairs.hpp"

namespace viva {
namespace {

/// The hidden part of a path, or else its last.
std::string telling_part_of(const std::string& path) {
  const auto parts = split(path, '/');
  const auto hidden = std::ranges::find_if(parts, [](std::string_view part) { return part.starts_with('.'); });
  return std::string(hidden != parts.end() ? *hidden : parts.back());
}

/// None where the archive held code, since its other files then belong to the work.
Words data_unpacked_into(const std::string& folder, const Submission& submission) {
  Words paths = paths_in(submission.files);
  std::erase_if(paths, [&](const std::string& path) { return !path.starts_with(folder); });
  return std::ranges::any_of(paths, is_code) ? Words{} : paths;
}

bool is_in_the_way_of(const std::string& path, const FileSet& files) {
  for (auto slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    if (files.contains(path.substr(0, slash))) return true;
  }
  const auto below = files.lower_bound(path + "/");
  return files.contains(path) || (below != files.end() && below->first.starts_with(path + "/"));
}

}  // namespace

FileSet put_data_back(const Submission& submission, FileSet& files) {
  std::string removed;
  for (const std::string& folder : submission.removed_folders) removed += folder + "/";
  FileSet put_back;
  for (const auto& [handed_in_as, content] : submission.set_aside.files) {
    if (!handed_in_as.starts_with(removed) || handed_in_as == removed) continue;
    const std::string path = handed_in_as.substr(removed.size());
    const std::string name = telling_part_of(path);
    const auto names_it = [&](const auto& file) { return is_code(file.first) && contains(file.second, name); };
    if (!path.ends_with('/') && std::ranges::none_of(submission.files, names_it)) continue;
    const auto& unpacked_into = submission.set_aside.unpacked_into;
    if (unpacked_into.contains(handed_in_as)) {
      const std::string folder = unpacked_into.at(handed_in_as).substr(removed.size()) + "/";
      // The program opens that archive itself, and may make the folder that Viva unpacked it into.
      for (const std::string& unpacked : data_unpacked_into(folder, submission)) {
        if (files.contains(unpacked) && files.at(unpacked) == submission.files.at(unpacked)) files.erase(unpacked);
      }
    }
    if (!is_in_the_way_of(path, files)) files[path] = put_back[path] = content;
  }
  return put_back;
}

}  // namespace viva
