#pragma once

#include <string>
#include <vector>

#include "model/file_set.hpp"
#include "toolchain/entry_points.hpp"
#include "toolchain/tools.hpp"

namespace viva {

/// The commands that turn sources into a running program.
struct BuildPlan {
  /// Tried in turn until one succeeds. If none does, the student sees what the first said.
  std::vector<std::vector<std::string>> attempts;
  std::vector<std::string> run;

  /// False when a flag of the lab's could bring in headers or libraries that Viva does not know of.
  bool has_plain_flags = false;

  // The rest is for C and C++.
  bool reads_headers = false;
  /// Those of the first attempt.
  std::vector<std::string> sources;
  /// With plain flags: the compiler with the options that bear on standard headers.
  std::vector<std::string> plain_compiler;
  /// With one source, too: the first attempt in two steps.
  std::vector<std::string> compile_only;
  std::vector<std::string> link;
  static constexpr const char* object_file = ".program.o";
};

/// Copies each file that Java would refuse for its name alone to the name that it wants, and notes that.
EntryPoint with_fitting_names(EntryPoint entry, FileSet& files, std::vector<std::string>& notes);

BuildPlan plan_build(const EntryPoint& entry, const Tool& tool, const std::vector<std::string>& flags,
                     const FileSet& files);

/// A program that any working toolchain for the language builds.
FileSet trivial_program(Language language);

}  // namespace viva
