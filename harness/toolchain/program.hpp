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

  Launch launch_with(const std::vector<std::string>& arguments, const Limits& limits) const;
};

}  // namespace viva
