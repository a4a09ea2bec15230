#pragma once

#include <functional>
#include <mutex>
#include <set>
#include <variant>

#include "base/model/finding.hpp"
#include "base/model/lab.hpp"
#include "base/model/submission.hpp"
#include "code/sources/entry_points.hpp"
#include "code/sources/exercises.hpp"
#include "running/toolchain/compiler.hpp"
#include "running/toolchain/probes.hpp"
#include "running/toolchain/program.hpp"
#include "running/toolchain/tools.hpp"

namespace viva {

struct Build {
  Built built;
  /// The repairs that were made on the way.
  Notes notes;
};

/// Builds submissions by one lab's recipe. Safe to share among threads. Faults of the machine are exceptions.
class Builder {
 public:
  explicit Builder(Recipe recipe, Shortcuts shortcuts = {})
      : recipe_(std::move(recipe)), shortcuts_(shortcuts), compiler_(shortcuts), probes_(shortcuts.cache) {}

  /// For a builder of the lab's own programs, which go by another recipe.
  Shortcuts shortcuts() const { return {shortcuts_.allowed, shortcuts_.cache}; }

  /// Offers a look at the submissions to come, from which to tell what is worth precompiling. Call it before building.
  void expect(std::function<void(const std::function<void(const FileSet&)>&)> for_each_submission);

  /// Changes with the tools that building and running these files would take.
  std::string toolchain_for(const FileSet& files, Sandbox& sandbox);
  /// Builds the program that starts at `entry`, or by default the obvious one. With a driver, `entry` is that driver's.
  Build build(const Exercise& work, Sandbox& sandbox, const EntryPoint* entry = nullptr,
              const Driver* driver = nullptr);
  /// For files that have not been scanned yet.
  Build build_files(const Submission& submission, Sandbox& sandbox) {
    return build({submission, scan_sources(submission.files, recipe_)}, sandbox);
  }
  /// The same program, built from these files with further flags for the C and C++ compilers; or what the failed
  /// build said. The program must have its `build_record`.
  std::variant<Program, Progress> rebuild(const Program& program, FileSet files, const Words& flags, Sandbox& sandbox);
  /// See Probes::failing_part. Throws MissingTool.
  std::string probe(const Language& language, Sandbox& sandbox);

  Tools& tools() { return tools_; }

 private:
  Built make_program(Project& project, const Exercise& work, const EntryPoint* entry, const Driver* driver,
                     Sandbox& sandbox);
  Built build_by_language(const Language& language, Project& project, const Driver* driver, Sandbox& sandbox);
  /// One attempt, and how it failed if it did.
  std::variant<Program, Progress> compile(const Language& language, const Project& project, Sandbox& sandbox,
                                          Compiler* other = nullptr);
  Program::Command case_command(const Words& words, Sandbox& sandbox);
  /// Takes the supplied chance and time from a program whose tools do not work with them.
  void probe_tools_of(Program& program, Notes& notes, Sandbox& sandbox);
  /// False where a student's own Makefile could get round what the lab asks of a build.
  bool leaves_the_build_open(const EntryPoint& entry) const;
  Words flags_for(const Language& language) const;
  void require_working_toolchain(const Language& language, Sandbox& sandbox);

  Recipe recipe_;
  Shortcuts shortcuts_;
  Compiler compiler_;
  Tools tools_;
  Probes probes_;
  std::mutex mutex_;
  std::set<const Language*> known_to_work_;
};

}  // namespace viva
