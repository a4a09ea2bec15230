#pragma once

#include "commands/cli/commands.hpp"

namespace viva {

/// Parses the arguments, runs the command and reports what it throws.
int run_command_line(int argc, char** argv, const Installation& installation);

}  // namespace viva
