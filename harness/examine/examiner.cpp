#include "examine/examiner.hpp"

#include <algorithm>

#include "examine/exploring.hpp"
#include "examine/refusals.hpp"
#include "examine/warm_up.hpp"
#include "judge/script_judge.hpp"

namespace viva {
namespace {

Verdict as_unrepeatable(Verdict verdict) {
  Verdict review = needs_review(
      "This program is not repeatable: it plays the same inputs differently from run to run, so one run proves nothing "
      "here.");
  review.transcript = std::move(verdict.transcript);
  review.turn =
      verdict.outcome == Outcome::pass ? std::max<std::size_t>(review.transcript.turns.size(), 1) - 1 : verdict.turn;
  return review;
}

}  // namespace

bool Examiner::is_unsettled(const Case& examined) const {
  if (sitting_.unsteadiness != Unsteadiness::meaning) return sitting_.unsteadiness == Unsteadiness::course;
  return std::ranges::any_of(examined.script, [&](const Move& move) {
    return !move.means.empty() || !move.take_turns.empty() ||
           (move.kind == Move::Kind::refuse && examined.sameness != Sameness::length);
  });
}

Verdict Examiner::examine_dialogue(const Case& examined) {
  const PlayOptions options{.go_on = [&](const Transcript& so_far) { return worth_continuing(examined, so_far); }};
  // Who takes turns is judged by the lab's names: those learnt from this very dialogue would always fit.
  Idiom idiom = sitting_.idiom;
  if (std::ranges::any_of(examined.script,
                          [](const Move& move) { return !move.take_turns.empty() && move.means.empty(); })) {
    idiom.vocabulary = sitting_.lab().vocabulary;
  }
  const auto once = [&] { return judge_script(examined, sitting_.play(examined, options), idiom); };
  Verdict verdict = once();
  if (verdict.outcome != Outcome::fail || !sitting_.program().may_use_chance || verdict.reason == Reason::time_limit)
    return verdict;
  // A failure that chance had a hand in is for a person to weigh.
  constexpr int repeats = 6;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    if (once().outcome == Outcome::pass) return as_unrepeatable(std::move(verdict));
  }
  return verdict;
}

Verdict Examiner::attempt(const Case& examined) {
  if (!warmed_up_) {
    locked_out_ = warm_up(sitting_, answers_, notes_);
    warmed_up_ = !locked_out_ || !sitting_.become_patient();
    if (!warmed_up_) return attempt(examined);
  }
  if (locked_out_) return *locked_out_;
  if (examined.kind == Case::Kind::exploration) return examine_exploration(sitting_, examined);
  return has_move(examined.script, Move::Kind::refuse) ? examine_refusals(sitting_, examined)
                                                       : examine_dialogue(examined);
}

Verdict Examiner::examine(const Case& examined) {
  Verdict verdict = attempt(examined);
  // Where silence stands in for the kernel's word, it may have been a pause. No mark is lost on a guess that short.
  if (verdict.outcome != Outcome::pass && sitting_.become_patient()) verdict = attempt(examined);
  if (verdict.outcome == Outcome::fail && sitting_.program().may_seed_by_clock) measure_unsteadiness_again(sitting_);
  return is_unsettled(examined) ? as_unrepeatable(std::move(verdict)) : verdict;
}

}  // namespace viva
