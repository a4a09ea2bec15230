#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "base/model/run_settings.hpp"
#include "code/languages/language.hpp"
#include "running/process/launch.hpp"
#include "running/toolchain/tools.hpp"

namespace viva {

/// A submission that is ready to run.
struct Program {
  Launch launch;
  /// Null for a ready executable, and under a lab's own commands.
  const Language* language = nullptr;
  /// The version and path of what built or runs it, and which linker was used.
  std::string toolchain;
  /// That version, where it is older than what students have; otherwise "".
  std::string old_tool;
  /// What the compiler said of a build that succeeded.
  std::string warnings;

  /// The paths of the files that are the student's own.
  std::set<std::string> handed_in;
  /// It cannot take the chance and time that Viva supplies.
  bool escapes_supplied_chance = false;
  /// Those do not work with its tool, so it is started without them.
  bool failed_its_probe = false;

  /// A case's own command as it is run, or why it cannot be. Its tool is granted to that case alone.
  struct Command {
    std::vector<std::string> words;
    std::optional<Tool> tool;
    std::string obstacle;
  };
  /// By their words in the lab.
  std::map<std::vector<std::string>, Command> case_commands;

  /// What it takes to build it again in another way.
  struct BuildRecord {
    /// With the files as they were before the build. It has a command only where that is the lab's own.
    Launch build;
    /// Without its files.
    Project project;
    /// All that the compiler said.
    std::string messages;
  };
  /// Null for one that was not built here.
  std::shared_ptr<const BuildRecord> build_record;
  /// See Driver::framework_time.
  std::chrono::milliseconds framework_time{0};
  /// A tool and its options, which go before each command.
  std::vector<std::string> run_under;

  /// Whether an unset variable or a pointer can show where it lies in memory.
  bool may_show_addresses() const { return language == nullptr || language->shows_addresses; }
  /// Whether copying its runtime saves time. A lab's flags could make a runtime do what its copies would not repeat.
  bool can_start_warm() const {
    return language != nullptr && language->start_time.count() > 0 && build_record &&
           build_record->project.flags.empty() && !failed_its_probe && framework_time.count() == 0;
  }
  /// Throws MissingTool for a command that this machine lacks.
  Launch launch_for(const RunSettings& settings) const;
};

/// A program, or the verdict that every case which needs one gets instead.
using Built = std::variant<Program, Finding>;

}  // namespace viva
