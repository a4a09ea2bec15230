#pragma once

#include <string>
#include <vector>

#include "base/model/submission.hpp"
#include "base/system/files.hpp"

namespace viva {

struct IntakeRules {
  /// Paths or globs that pick the work out of a folder; empty for all of it.
  std::vector<std::string> wanted;
  /// Where they pick nothing, the files outside any folder are taken.
  bool takes_loose_files = false;
  /// Left out where they lie inside a submission: the lab and its reference.
  std::vector<fs::path> excluded;
  /// Names that a course system changed are changed back, unless they are among `expected_names` as they are.
  bool restores_names = true;
  std::vector<std::string> expected_names;
};

/// Reads a file, a folder or an archive into memory. Follows no link out of it. Throws FileError for what cannot be
/// read.
Submission read_submission(const fs::path& path, IntakeRules rules);

/// The two halves of that, for a submission that comes in parts: the files as they are, and then unpacking and picking.
Submission read_as_it_is(const fs::path& path, const IntakeRules& rules);
void unpack_and_pick(Submission& submission, const IntakeRules& rules);

}  // namespace viva
