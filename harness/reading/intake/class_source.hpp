#pragma once

#include <functional>
#include <string>
#include <vector>

#include "reading/intake/submission_reader.hpp"

namespace viva {

/// A file or folder at the top of a class.
struct TopEntry {
  std::string name;
  bool is_folder = false;
  /// A file gives itself; a folder, what it holds. Nothing is unpacked. Safe to call from any thread.
  std::function<Submission(const IntakeRules&)> read;
};

/// The entries of a folder or an archive, sorted by name, less clutter and the `excluded` paths. A folder that only
/// wraps the class is looked into. Throws FileError.
std::vector<TopEntry> open_class(const fs::path& path, const std::vector<fs::path>& excluded);

}  // namespace viva
