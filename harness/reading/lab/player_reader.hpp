#pragma once

#include "base/formats/yaml.hpp"
#include "base/model/lab.hpp"

namespace viva {

/// `node` is the value of a case's `player`, and `run` what the case says of the student's program.
PlayerCase read_player_case(const YamlNode& node, RunSettings run, const Lab& lab);

/// True when the support files hold the player's own code. A header or data that both use does not count.
bool gives_away(const FileSet& support, const PlayerSource& player);

}  // namespace viva
