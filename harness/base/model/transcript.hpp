#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/model/ending.hpp"
#include "base/model/file_set.hpp"
#include "base/model/interference.hpp"
#include "base/model/run_settings.hpp"

namespace viva {

/// One input, and all that the program printed until it asked for the next.
struct Turn {
  enum class Kind { start, line, end_of_input };
  enum class Role { task, aside, quit };
  Kind kind = Kind::start;
  Role role = Role::task;
  std::string input;
  std::string reply;
  /// The step of the script that this turn played.
  std::size_t step = 0;
  /// Set on each start in a player's game, which may be several runs in a row.
  std::optional<std::uint32_t> seed;
  /// Its input is one that the program should refuse. Results do not store this.
  bool is_bad = false;

  bool operator==(const Turn&) const = default;
};

struct Transcript {
  /// With the turns' inputs, all that it takes to play it again.
  RunSettings run;
  std::vector<Turn> turns;
  /// The state after the last turn.
  Ending ending;
  /// True when Viva at some point took silence to mean that the program was asking. It must where the kernel does not
  /// show the wait, or where a timer runs beside it.
  bool guessed = false;
  /// True when the program still ran, but had left the task: it offered another go, say.
  bool left_task = false;
  /// The turn after which it only held its window open. The turns that follow are Viva's presses of Enter.
  std::optional<std::size_t> held_after;
  /// The files that it made or changed, where the case asks about them.
  FileSet files;
  /// What the program's runtime warned of. That is not part of any reply.
  std::vector<std::string> warnings;
  /// Its stderr, in a run on a whole input. On a terminal that is part of the replies.
  std::string errors;
  Interference interference;

  bool is_a_players_game() const { return !turns.empty() && turns.front().seed; }
  /// Where a runtime reports what ended the program.
  const std::string& last_words() const { return errors.empty() ? turns.back().reply : errors; }
  std::string& last_words() { return errors.empty() ? turns.back().reply : errors; }
  bool task_is_over() const { return left_task || !is_waiting(ending); }
  bool operator==(const Transcript&) const = default;
};

}  // namespace viva
