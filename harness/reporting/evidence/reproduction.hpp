#pragma once

#include <string>
#include <vector>

#include "base/model/result.hpp"

/// How a student can see a fault again.
namespace viva {

/// What to do to see the fault for oneself; "" when the program was not run.
std::string reproduction(const CaseResult& result);
/// Only Viva can give a program its seed, so a player's game has a command too; "" for other cases.
std::string replay_command(const CaseResult& result);

/// The words as one command line, quoted where a shell needs that.
std::string shell_line(const std::vector<std::string>& words);

}  // namespace viva
