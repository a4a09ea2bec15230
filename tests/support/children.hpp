#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "running/process/sandbox.hpp"

namespace viva {

std::ostream& operator<<(std::ostream& out, const Progress& progress);

}  // namespace viva

namespace viva::test {

/// A launch of one of the programs in tests/running/process/programs/, or of "sticks", from a copy in its working
/// folder.
Launch child(const std::string& name, const std::vector<std::string>& arguments = {});
Launch shell_command(const std::string& command);

/// "waiting", "quiet" for a guessed wait, "exit 3", "signal 11", "over memory".
std::string ending_of(const Progress& progress);
/// A whole conversation on one line, as in "Name: <Ann>Hello Ann\n[exit 0]". The input "^D" stands for end of input.
std::string talk(Sandbox& sandbox, const Launch& launch, const std::vector<std::string>& inputs = {});

}  // namespace viva::test
