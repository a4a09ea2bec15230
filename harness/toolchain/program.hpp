#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/lab.hpp"
#include "process/launch.hpp"

namespace viva {

/// A submission that is ready to run.
struct Program {
  Launch launch;
  /// Absent for a ready executable, and under a lab's own commands.
  std::optional<Language> language;
  /// The version and path of what built or runs it.
  std::string toolchain;
  /// What the compiler said of a build that succeeded.
  std::string warnings;

  /// Its sources or symbols speak of random numbers; and of seeding them from the clock's second.
  bool may_use_chance = false;
  bool may_seed_by_clock = false;

  /// The cases' own commands as the lab wrote them, and as they are run.
  std::map<std::vector<std::string>, std::vector<std::string>> case_commands;

  Launch launch_for(const Case& played) const;
};

}  // namespace viva
