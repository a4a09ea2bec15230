#include "dialogue/play.hpp"

namespace viva {
namespace {

/// A terminal signals end of input once. A runtime that reads again without a word has not passed it on yet.
Progress end_input(Sandbox& sandbox) {
  constexpr int most_repeats = 3;
  Progress progress = sandbox.end_input();
  for (int repeat = 0; repeat < most_repeats && is_waiting(progress.ending) && progress.output.empty(); ++repeat) {
    progress = sandbox.end_input();
  }
  return progress;
}

}  // namespace

Transcript play(Sandbox& sandbox, const Launch& launch, const Script& script, const WorthContinuing& go_on) {
  Transcript transcript;
  const auto record = [&](Turn turn, Progress progress) {
    turn.reply = std::move(progress.output);
    transcript.turns.push_back(std::move(turn));
    transcript.ending = progress.ending;
    transcript.guessed |= progress.guessed;
  };
  record({}, sandbox.start(launch));
  for (std::size_t index = 1; index < script.size(); ++index) {
    if (!is_waiting(transcript.ending) || (go_on && !go_on(transcript))) break;
    const Move& move = script[index];
    if (move.kind == Move::Kind::end_input) {
      record({.kind = Turn::Kind::end_of_input, .move = index}, end_input(sandbox));
    } else {
      record({.kind = Turn::Kind::line, .input = move.input, .move = index}, sandbox.type(move.input));
    }
  }
  sandbox.stop();
  return transcript;
}

}  // namespace viva
