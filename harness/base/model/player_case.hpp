#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/model/file_set.hpp"
#include "base/model/run_settings.hpp"

namespace viva {

/// See dialogue/player.hpp.
class Player;

/// The instructor's program, as the lab gives it.
struct PlayerSource {
  FileSet files;
  /// The file that starts it; "" where the player is a folder.
  std::string main_file;
  std::vector<std::string> flags;
  /// Where it lies on the machine, which is kept from programs.
  std::vector<std::string> paths;
  std::size_t line = 0;
  /// Equal for players that build alike.
  std::string digest;
};

/// A case in which the instructor's program decides what to type, and the verdict.
struct PlayerCase {
  /// The student's program's, and the player's own.
  RunSettings run;
  RunSettings players_run;
  PlayerSource source;
  /// Null until the lab is prepared.
  std::shared_ptr<const Player> player;
};

}  // namespace viva
