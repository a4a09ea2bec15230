#include "dialogue/play.hpp"

namespace viva {
namespace {

class Dialogue {
 public:
  Dialogue(Sandbox& sandbox, const PlayOptions& options) : sandbox_(sandbox), options_(options) {}

  Transcript play(const Launch& launch, const Script& script) {
    // A program's files can be collected only if it has really run.
    if (options_.hangs != nullptr && !options_.keep_files) point_.emplace(launch);
    record({}, unless_foregone("start", [&] { return sandbox_.start(launch); }));
    pass_asides();
    for (move_ = 1; move_ < script.size() && !transcript_.task_is_over(); ++move_) {
      if (options_.go_on && !options_.go_on(transcript_)) break;
      make(script[move_]);
    }
    for (const auto& answer : options_.quit) {
      if (transcript_.left_task && is_waiting(transcript_.ending)) type(Turn::Role::quit, answer);
    }
    if (options_.keep_files) transcript_.files = made_or_changed(sandbox_.collect(), *launch.files);
    sandbox_.stop();
    return std::move(transcript_);
  }

 private:
  template <typename Step>
  Progress unless_foregone(const std::string& name, const Step& step) {
    if (!point_) return step();
    point_->add(name);
    if (auto hang = options_.hangs->foregone(*point_)) return std::move(*hang);
    Progress progress = step();
    options_.hangs->note(*point_, progress);
    point_->add(progress.output);
    return progress;
  }

  void record(Turn turn, Progress progress) {
    turn.reply = std::move(progress.output);
    turn.move = move_;
    transcript_.turns.push_back(std::move(turn));
    transcript_.ending = progress.ending;
    transcript_.guessed |= progress.guessed;
  }

  void type(Turn::Role role, const std::string& line) {
    record({.kind = Turn::Kind::line, .role = role, .input = line},
           unless_foregone("type " + line, [&] { return sandbox_.type(line); }));
  }

  /// A terminal signals end of input once. A runtime that reads again without a word has not passed it on yet.
  void end_input() {
    constexpr int most_repeats = 3;
    const auto signal_end = [&] { return unless_foregone("end", [&] { return sandbox_.end_input(); }); };
    Progress progress = signal_end();
    for (int repeat = 0; repeat < most_repeats && is_waiting(progress.ending) && progress.output.empty(); ++repeat) {
      progress = signal_end();
    }
    record({.kind = Turn::Kind::end_of_input}, std::move(progress));
  }

  void pass_asides() {
    constexpr int most_in_a_row = 12;
    for (int count = 0; options_.guide && is_waiting(transcript_.ending) && count < most_in_a_row; ++count) {
      const Advice advice = options_.guide({transcript_, inputs_, after_refusal_});
      transcript_.left_task = advice.kind == Advice::Kind::task_is_over;
      if (advice.kind != Advice::Kind::aside) return;
      type(Turn::Role::aside, advice.answer);
    }
  }

  void make(const Move& move) {
    // A few more than allowed, to tell a task that lasts too long from one that never ends.
    const std::size_t longest = move.lasts ? static_cast<std::size_t>(move.lasts->most) + 4 : options_.longest_finish;
    const std::size_t times = move.kind == Move::Kind::finish ? longest : move.kind == Move::Kind::look ? 0 : 1;
    for (std::size_t time = 0; time < times && !transcript_.task_is_over(); ++time) {
      if (move.kind == Move::Kind::end_input) {
        end_input();
      } else {
        type(Turn::Role::task, move.input);
      }
      after_refusal_ = move.kind == Move::Kind::refuse;
      if (!after_refusal_) ++inputs_;
      pass_asides();
    }
  }

  Sandbox& sandbox_;
  const PlayOptions& options_;
  std::optional<Hangs::Point> point_;
  Transcript transcript_;
  std::size_t move_ = 0;
  std::size_t inputs_ = 0;
  bool after_refusal_ = false;
};

}  // namespace

Transcript play(Sandbox& sandbox, const Launch& launch, const Script& script, const PlayOptions& options) {
  return Dialogue(sandbox, options).play(launch, script);
}

}  // namespace viva
