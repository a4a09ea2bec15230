#pragma once

#include <string>
#include <vector>

#include "formats/files.hpp"
#include "model/limits.hpp"
#include "model/submission.hpp"

namespace viva {

constexpr std::size_t largest_submission = 128 * megabyte;
constexpr std::size_t most_submission_entries = 10'000;

struct IntakeRules {
  /// Paths or globs that pick the work out of a folder; empty for all of it.
  std::vector<std::string> wanted;
  /// Left out where they lie inside a submission: the lab, its reference, the results.
  std::vector<fs::path> excluded;
};

/// Reads a file or a folder into memory. Follows no link out of it. Throws FileError for what cannot be read.
Submission read_submission(const fs::path& path, const IntakeRules& rules);

/// True for what tools leave in folders and nobody hands in: .git, __MACOSX and the like.
bool is_clutter(const std::string& name);

}  // namespace viva
