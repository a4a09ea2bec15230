#pragma once

#include <memory>
#include <string>

#include "running/process/sandbox.hpp"
#include "running/toolchain/program.hpp"

namespace viva {

/// A player during one game. Faults of Viva or the machine are exceptions.
class PlayerProcess {
 public:
  virtual ~PlayerProcess() = default;
  /// Both return when the player reads again or has ended. The output is its stdout alone.
  virtual Progress start(const RunSettings& settings) = 0;
  virtual Progress tell(const std::string& line) = 0;
  /// Stops it, and gives what it wrote to stderr.
  virtual std::string errors() = 0;
};

/// A lab's player, built and ready for any number of games at once.
class Player {
 public:
  virtual ~Player() = default;
  virtual std::unique_ptr<PlayerProcess> process() const = 0;
};

/// The real one. Each game gets a sandbox of its own, confined as `like` is.
std::shared_ptr<const Player> confined_player(Program program, const Sandbox& like);

}  // namespace viva
