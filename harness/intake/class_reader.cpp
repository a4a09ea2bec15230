#include "intake/class_reader.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "text/utf8.hpp"

namespace viva {

std::string id_for(const fs::path& path) {
  std::error_code unreadable;
  if (!fs::is_directory(path, unreadable)) return to_valid_utf8(path.stem().string());
  const fs::path whole = fs::absolute(path).lexically_normal();
  return to_valid_utf8((whole.has_filename() ? whole : whole.parent_path()).filename().string());
}

std::vector<ClassEntry> list_class(const fs::path& folder, const std::vector<fs::path>& excluded) {
  if (!fs::is_directory(folder)) {
    throw FileError(folder, 0,
                    fs::exists(folder) ? "a class is a folder with one submission per entry, and this is a file."
                                       : "there is no such folder.");
  }
  std::set<fs::path> paths;
  for (const auto& entry : fs::directory_iterator(folder)) {
    const bool left_out = !entry.is_symlink() && std::ranges::any_of(excluded, [&](const fs::path& path) {
      std::error_code missing;
      return fs::equivalent(path, entry.path(), missing);
    });
    if (!left_out && !is_clutter(entry.path().filename())) paths.insert(entry.path());
  }
  if (paths.empty()) throw FileError(folder, 0, "the folder holds no submissions.");

  std::map<std::string, int> uses;
  for (const auto& path : paths) ++uses[id_for(path)];
  std::map<std::string, fs::path> by_id;
  for (const auto& path : paths) {
    // a01.cpp and a01.py keep their extensions, so that neither mark replaces the other.
    std::string id = uses[id_for(path)] == 1 ? id_for(path) : to_valid_utf8(path.filename().string());
    while (!by_id.emplace(id, path).second) id += '+';
  }
  std::vector<ClassEntry> entries;
  entries.reserve(by_id.size());
  for (const auto& [id, path] : by_id) entries.push_back({id, path});
  return entries;
}

Submission read_entry(const ClassEntry& entry, const IntakeRules& rules) {
  if (fs::is_symlink(entry.path)) return {.refusal = "It is a link, which is not followed. Put a copy in its place."};
  return read_submission(entry.path, rules);
}

}  // namespace viva
