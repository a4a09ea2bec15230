#pragma once

#include "base/model/lab.hpp"
#include "running/process/sandbox.hpp"
#include "running/toolchain/builder.hpp"

namespace viva {

/// Builds each player once, however many cases it plays. Throws FileError, at its line, for one that does not build.
void build_players(Lab& lab, Shortcuts shortcuts, Sandbox& sandbox);

}  // namespace viva
