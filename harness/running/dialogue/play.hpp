#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/model/case_kinds.hpp"
#include "base/model/dialogue.hpp"
#include "base/model/transcript.hpp"
#include "running/dialogue/runner.hpp"

namespace viva {

/// What to make of the question that a program is asking.
struct Advice {
  enum class Kind { part_of_task, aside, task_is_over };
  Kind kind = Kind::part_of_task;
  std::string answer;
};

/// Where a dialogue stands.
struct Position {
  const Transcript& transcript;
  /// Inputs of the task so far, not counting those that should have been refused.
  std::size_t inputs;
  bool after_refusal;
};

struct PlayOptions {
  /// Asked at each question. Without it, all belong to the task.
  std::function<Advice(const Position&)> guide;
  /// Asked after each reply; false stops the dialogue there.
  std::function<bool(const Transcript&)> go_on;
  /// Once the script has run out, asked what to do at each further question of the task; nothing stops the dialogue.
  std::function<std::optional<Action>(const Transcript&)> improvise;
  /// Typed once the task is over, while the program still runs.
  std::vector<std::string> quit;
  /// The most inputs for a `finish` step that has no `lasts`.
  std::size_t longest_finish = 300;
};

/// Adds a turn, with how the program stood after it.
void add_turn(Transcript& transcript, Turn turn, Progress progress);

/// Starts the program and types each input of the script when it asks for one, until either runs out.
Transcript play(Runner& runner, const Dialogue& dialogue, const PlayOptions& options = {});

/// Starts a driver of Viva's, and types nothing.
inline Transcript run_driver(const RunSettings& run, Runner& runner) {
  return play(runner, {.run = run, .script = {Step{}}});
}

/// Runs the program on the whole input, to its end.
Transcript play(Runner& runner, const Streams& streams);

/// Types the very same inputs again, for as long as the program asks. A player's game starts again where it did.
Transcript replay(Runner& runner, const Transcript& transcript);

/// The run that led to that turn, and nothing after it. A player's game may have had other runs before.
Transcript run_up_to(Transcript transcript, std::size_t turn);

}  // namespace viva
