#include "reading/intake/picking.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <functional>

#include "base/text/strings.hpp"
#include "code/languages/language.hpp"

namespace viva {
namespace {

std::string plain_pattern(const std::string& written) {
  std::string pattern = fs::path(written).lexically_normal().string();
  if (pattern.ends_with('/')) pattern.pop_back();
  return replace_all(pattern, "**/", "*");
}

bool fits(const std::string& pattern, const std::string& path, int options = FNM_LEADING_DIR) {
  return ::fnmatch(pattern.c_str(), path.c_str(), options | FNM_CASEFOLD) == 0;
}

bool is_wanted_as_it_is(const std::string& path, const std::string& written) {
  return plain_pattern(written) == "." || fits(plain_pattern(written), path);
}

FileSet files_where(const FileSet& files, const std::function<bool(const std::string&)>& holds) {
  FileSet chosen;
  for (const auto& file : files) {
    if (holds(file.first)) chosen.insert(file);
  }
  return chosen;
}

/// The files at the top, or at the top of the one archive, that the patterns would pick in their folder.
FileSet loose_files(const FileSet& files, const std::vector<std::string>& patterns, std::size_t top) {
  const FileSet loose = files_where(files, [&](const std::string& path) {
    return static_cast<std::size_t>(std::ranges::count(path, '/')) == top &&
           std::ranges::any_of(patterns, [&](const std::string& written) {
             const std::string last = fs::path(plain_pattern(written)).filename();
             return written.ends_with('/') || !contains(last, ".") || fits(last, fs::path(path).filename());
           });
  });
  return std::ranges::any_of(loose, [](const auto& file) { return is_source(file.first); }) ? loose : FileSet{};
}

}  // namespace

bool is_wanted(const std::string& path, const std::vector<std::string>& patterns) {
  return patterns.empty() || std::ranges::any_of(patterns, [&](const std::string& written) {
           return is_wanted_as_it_is(path, written) || fits("*/" + plain_pattern(written), path);
         });
}

std::vector<std::string> patterns_within(const fs::path& folder, const std::vector<std::string>& patterns) {
  std::vector<std::string> within = patterns;
  for (const std::string& written : patterns) {
    const std::string pattern = plain_pattern(written) + "/";
    for (std::size_t slash = pattern.find('/'); slash != std::string::npos; slash = pattern.find('/', slash + 1)) {
      const std::string lead = pattern.substr(0, slash);
      const auto depth = std::ranges::count(lead, '/') + 1;
      fs::path above = folder;
      for (std::ptrdiff_t step = 0; step < depth; ++step) above = above.parent_path();
      // A bare wildcard fits any folder, and so says nothing of this one.
      if (lead.find_first_not_of("*/") != std::string::npos &&
          fits(lead, folder.lexically_relative(above), FNM_PATHNAME))
        within.push_back(slash + 1 == pattern.size() ? "." : pattern.substr(slash + 1));
    }
  }
  return within;
}

void pick(Submission& submission, const std::vector<std::string>& patterns, bool takes_loose_files) {
  if (patterns.empty()) return;
  const FileSet all = std::move(submission.files);
  submission.files.clear();
  // A backup in old/week1 must not compete with week1.
  for (const std::string& written : patterns) {
    FileSet picked = files_where(all, [&](const std::string& path) { return is_wanted_as_it_is(path, written); });
    if (picked.empty()) picked = files_where(all, [&](const std::string& path) { return is_wanted(path, {written}); });
    submission.files.merge(picked);
  }
  if (!submission.files.empty()) return;
  if (takes_loose_files) submission.files = loose_files(all, patterns, submission.is_one_file ? 1 : 0);
  submission.notes.push_back(
      {.kind = submission.files.empty() ? Note::nothing_picked : Note::loose_files_picked, .names = patterns});
}

}  // namespace viva
