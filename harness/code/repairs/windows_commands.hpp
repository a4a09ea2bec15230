#pragma once

#include "code/languages/project.hpp"

namespace viva {

/// The folder of the commands that `supply_windows_commands` adds, for the program's PATH.
inline const std::string windows_commands_folder = stand_ins + "/bin";

/// Adds a command that does nothing for each of Windows's, such as `cls`, that the sources ask a shell to run.
/// Gives false if there is none.
bool supply_windows_commands(Project& project);

}  // namespace viva
