#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/language.hpp"
#include "process/launch.hpp"

namespace viva {

/// A submission that is ready to run.
struct Program {
  Launch launch;
  /// Absent for a ready executable, and under a lab's own commands.
  std::optional<Language> language;
  /// The version and path of what built or runs it.
  std::string toolchain;

  /// Its sources or symbols speak of random numbers; and of seeding them from the clock's second.
  bool may_use_chance = false;
  bool may_seed_by_clock = false;

  Launch launch_with(const std::vector<std::string>& arguments, const Limits& limits) const;
};

}  // namespace viva
