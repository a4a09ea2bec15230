#include "running/dialogue/play.hpp"

#include <utility>

namespace viva {
namespace {

void play_turn(Runner& runner, Transcript& transcript, const Turn& turn) {
  const auto line = turn.kind == Turn::Kind::line ? std::optional(turn.input) : std::nullopt;
  if (turn.kind != Turn::Kind::start) return add_turn(transcript, turn, runner.type(line));
  RunSettings settings = transcript.run;
  settings.circumstances.seed = turn.seed.value_or(settings.circumstances.seed);
  add_turn(transcript, turn, runner.start(settings));
}

class Typist {
 public:
  Typist(Runner& runner, const PlayOptions& options) : runner_(runner), options_(options) {}

  Transcript play(const Dialogue& dialogue) {
    transcript_.run = dialogue.run;
    for (; step_ < dialogue.script.size() && !transcript_.task_is_over(); ++step_) {
      if (step_ > 0 && options_.go_on && !options_.go_on(transcript_)) break;
      std::visit([&](const auto& action) { act(action); }, dialogue.script[step_].action);
    }
    for (; options_.improvise && !transcript_.task_is_over(); ++step_) {
      const std::optional<Action> next = options_.improvise(transcript_);
      if (!next) break;
      std::visit([&](const auto& action) { act(action); }, *next);
    }
    for (const auto& answer : options_.quit) {
      if (transcript_.left_task && is_waiting(transcript_.ending)) type(Turn::Role::quit, answer);
    }
    transcript_.files = runner_.stop();
    return std::move(transcript_);
  }

 private:
  void act(const Start& /*start*/) { take_turn({}); }
  void act(const Send& send) { take_turn({.kind = Turn::Kind::line, .input = send.input}); }
  void act(const Accept& accept) { act(Send{accept.input}); }
  void act(const EndInput& /*end*/) { take_turn({.kind = Turn::Kind::end_of_input}); }
  void act(const Refuse& refuse) { take_turn({.kind = Turn::Kind::line, .input = refuse.input, .is_bad = true}); }
  void act(const Look& /*look*/) {}
  void act(const Finish& finish) {
    // A few more than allowed, to tell a task that lasts too long from one that never ends.
    const std::size_t longest =
        finish.lasts ? static_cast<std::size_t>(finish.lasts->most) + 4 : options_.longest_finish;
    for (std::size_t typed = 0; typed < longest && !transcript_.task_is_over(); ++typed) act(Send{finish.input});
  }

  void type(Turn::Role role, const std::string& line) {
    play_turn(runner_, transcript_, {.kind = Turn::Kind::line, .role = role, .input = line, .step = step_});
  }

  /// One of the task, and the asides that follow it.
  void take_turn(Turn turn) {
    constexpr int most_in_a_row = 12;
    turn.step = step_;
    play_turn(runner_, transcript_, turn);
    if (!turn.is_bad && turn.kind != Turn::Kind::start) ++inputs_;
    for (int count = 0; options_.guide && is_waiting(transcript_.ending) && count < most_in_a_row; ++count) {
      const Advice advice = options_.guide({transcript_, inputs_, turn.is_bad});
      transcript_.left_task = advice.kind == Advice::Kind::task_is_over;
      if (advice.kind != Advice::Kind::aside) return;
      type(Turn::Role::aside, advice.answer);
    }
  }

  Runner& runner_;
  const PlayOptions& options_;
  Transcript transcript_;
  std::size_t step_ = 0;
  std::size_t inputs_ = 0;
};

}  // namespace

Transcript play(Runner& runner, const Dialogue& dialogue, const PlayOptions& options) {
  return Typist(runner, options).play(dialogue);
}

Transcript play(Runner& runner, const Streams& streams) {
  return replay(runner, {.run = streams.settings.run, .turns = {Turn{}}});
}

Transcript run_up_to(Transcript transcript, std::size_t turn) {
  auto& turns = transcript.turns;
  if (turn + 1 < turns.size()) transcript.ending = Waiting{};
  turns.resize(turn + 1);
  while (turns[turn].kind != Turn::Kind::start) --turn;
  transcript.run.circumstances.seed = turns[turn].seed.value_or(transcript.run.circumstances.seed);
  turns.erase(turns.begin(), turns.begin() + static_cast<std::ptrdiff_t>(turn));
  return transcript;
}

Transcript replay(Runner& runner, const Transcript& transcript) {
  Transcript again{.run = transcript.run, .left_task = transcript.left_task};
  for (const Turn& turn : transcript.turns) {
    if (is_waiting(again.ending) || turn.kind == Turn::Kind::start) play_turn(runner, again, turn);
  }
  again.files = runner.stop();
  return again;
}

void add_turn(Transcript& transcript, Turn turn, Progress progress) {
  turn.reply = std::move(progress.output);
  transcript.turns.push_back(std::move(turn));
  transcript.ending = progress.ending;
  transcript.errors += progress.errors;
  transcript.guessed |= progress.guessed;
  transcript.interference.add(progress.interference);
  transcript.warnings.insert(transcript.warnings.end(), progress.warnings.begin(), progress.warnings.end());
}

}  // namespace viva
