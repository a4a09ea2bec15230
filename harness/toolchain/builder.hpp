#pragma once

#include <functional>
#include <mutex>
#include <set>
#include <variant>

#include "model/finding.hpp"
#include "model/lab.hpp"
#include "toolchain/build_plans.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/program.hpp"
#include "toolchain/tools.hpp"

namespace viva {

/// A program, or the verdict that every case which needs one gets instead.
using Built = std::variant<Program, Finding>;

/// The source files and headers that the student wrote.
FileSet own_sources(const FileSet& files, const Recipe& recipe);

/// Builds submissions by one lab's recipe. Safe to share among threads. Faults of the machine are exceptions.
class Builder {
 public:
  explicit Builder(Recipe recipe, Shortcuts shortcuts = {}) : recipe_(std::move(recipe)), compiler_(shortcuts) {}

  /// Offers a look at the submissions to come, from which to tell what is worth precompiling. Call it before building.
  void expect(std::function<void(const std::function<void(const FileSet&)>&)> for_each_submission);

  /// Changes with the tools that building and running these files would take.
  std::string toolchain_for(const FileSet& files, Sandbox& sandbox);
  Built build(FileSet files, Sandbox& sandbox, std::vector<std::string>& notes);

 private:
  Built make_program(FileSet files, Sandbox& sandbox, std::vector<std::string>& notes);
  Built build_by_language(const EntryPoint& entry, FileSet files, Sandbox& sandbox, std::vector<std::string>& notes);
  Built build_by_commands(FileSet files, Sandbox& sandbox);
  Built take_executable(FileSet files) const;
  /// Puts the real path of its tool into a command of the lab, and lets the program use that tool.
  std::vector<std::string> with_real_tool(std::vector<std::string> command, Program& program, Sandbox& sandbox);
  Program::Command case_command(const std::vector<std::string>& words, Sandbox& sandbox);
  Launch build_launch(FileSet files) const;
  std::vector<std::string> flags_for(Language language) const;
  void require_working_toolchain(Language language, Sandbox& sandbox);

  Recipe recipe_;
  Compiler compiler_;
  Tools tools_;
  std::mutex mutex_;
  std::set<Language> known_to_work_;
};

}  // namespace viva
