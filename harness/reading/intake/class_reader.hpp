#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/model/student.hpp"
#include "reading/intake/submission_reader.hpp"

namespace viva {

/// One submission of a class, not yet read.
struct ClassEntry {
  Student student;
  /// Safe to call from any thread.
  std::function<Submission(const IntakeRules&)> read;
};

/// The submissions in a folder or an archive, less the `excluded` paths, sorted by their unique ids.
/// Throws FileError when there are none.
std::vector<ClassEntry> list_class(const fs::path& path, const std::vector<fs::path>& excluded);

/// A file or folder that the user named, as a submission.
ClassEntry entry_at(const fs::path& path);

/// A file's name less its extension; a folder's whole name.
std::string id_for(const fs::path& path);

}  // namespace viva
