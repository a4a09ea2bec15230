#pragma once

#include <string>
#include <vector>

#include "intake/submission_reader.hpp"

namespace viva {

/// One submission of a class, not yet read.
struct ClassEntry {
  std::string id;
  fs::path path;
};

/// The entries of a folder, less the `excluded` ones, sorted by their unique ids. Throws FileError when there are none.
std::vector<ClassEntry> list_class(const fs::path& folder, const std::vector<fs::path>& excluded);

/// As `read_submission`, but an entry that is itself a link is refused: it could name anything on this machine.
Submission read_entry(const ClassEntry& entry, const IntakeRules& rules);

/// A file's name less its extension; a folder's whole name.
std::string id_for(const fs::path& path);

}  // namespace viva
