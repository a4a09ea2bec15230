#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/model/lab.hpp"
#include "base/model/names.hpp"
#include "base/system/files.hpp"

namespace viva {

NAMED_ENUM(Audience, students, github, gitlab, gradescope)

/// Writes the pack to `out`, replacing an earlier pack of the lab and nothing else. All but the students' hold a copy
/// of `viva_program`. Gives what to tell the author. Throws FileError.
std::string pack_lab(const fs::path& lab_file, Audience audience, const fs::path& out, const fs::path& viva_program);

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

/// The scripts with which other systems run a packed lab. `name` is its folder in .viva, and must be plain.

std::string github_workflow(const Lab& lab, const std::string& name, bool for_arm);

std::string gitlab_job(const Lab& lab, const std::string& name);
/// What .gitlab-ci.yml needs in order to run the jobs of all packed labs.
constexpr std::string_view gitlab_include = "include:\n  - local: '.viva/*.gitlab-ci.yml'\n";

std::string gradescope_setup(const Lab& lab);
std::string gradescope_run();

/// The lab's own support files that hidden cases name, by a path in what they run or type or through another such
/// file, and that nothing else in the lab does. They belong under those cases' `support`.
std::vector<std::string> support_of_hidden_cases(const Lab& lab, bool past_due);

}  // namespace viva
