#pragma once

#include "model/lab.hpp"
#include "process/sandbox.hpp"
#include "toolchain/builder.hpp"

namespace viva {

/// Builds each player once, however many cases it plays. Throws FileError, at its line, for one that does not build.
void build_players(Lab& lab, Shortcuts shortcuts, Sandbox& sandbox);

}  // namespace viva
