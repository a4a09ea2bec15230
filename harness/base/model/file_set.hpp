#pragma once

#include <map>
#include <string>
#include <vector>

namespace viva {

/// Files held in memory: relative path to content. Submissions travel in this form, so nothing that runs ever
/// touches a student's own folder. In the files of a launch, a path that ends in a slash is an empty folder.
using FileSet = std::map<std::string, std::string>;

/// Where a program and its compiler see those files, and so how the paths in their messages start.
inline constexpr const char* seen_folder = "/tmp/submission/";

/// Further paths that lead to a file or folder of a FileSet: each path, to the one that it stands for.
using Links = std::map<std::string, std::string>;

/// Sets a file, removing any file or folder that stands in its way.
void lay_over(FileSet& files, const std::string& path, std::string content);

/// Those of `after` that `before` does not have as they are.
FileSet made_or_changed(FileSet after, const FileSet& before);

/// The first few names, for a sentence.
std::string some_of(const std::vector<std::string>& names);

template <typename Content>
std::vector<std::string> paths_in(const std::map<std::string, Content>& files) {
  std::vector<std::string> paths;
  paths.reserve(files.size());
  for (const auto& [path, content] : files) paths.push_back(path);
  return paths;
}

}  // namespace viva
