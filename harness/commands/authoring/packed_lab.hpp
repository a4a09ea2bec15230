#pragma once

#include <string>
#include <vector>

#include "base/model/lab.hpp"
#include "base/system/files.hpp"

namespace viva {

/// A lab that stands alone: its lab.yaml, support files, players and walked graphs.
struct PackedLab {
  FileSet files;
  /// The original, less the cases that were left out.
  Lab lab;
  /// For the author: what was left out, and what was let in.
  std::vector<std::string> remarks;
};

/// Writes the lab anew, without its comments, its reference or its faulty solutions. What cases took from the
/// reference is filled in. Throws FileError.
PackedLab packed_lab(const fs::path& file, bool with_hidden_cases);

}  // namespace viva
