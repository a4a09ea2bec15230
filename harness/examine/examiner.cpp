#include "examine/examiner.hpp"

#include <algorithm>

#include "examine/exploring.hpp"
#include "examine/refusals.hpp"
#include "examine/warm_up.hpp"
#include "judge/script_judge.hpp"

namespace viva {
namespace {

Finding as_unrepeatable(Finding finding) {
  if (finding.is_pass()) finding.turn = std::max<std::size_t>(finding.transcript.turns.size(), 1) - 1;
  finding.difference.reset();
  return because_of(Found::unsteady, std::move(finding));
}

bool is_unsettled(const Sitting& sitting, const Case& examined) {
  if (sitting.unsteadiness != Unsteadiness::meaning) return sitting.unsteadiness == Unsteadiness::course;
  return std::ranges::any_of(examined.script, [&](const Move& move) {
    return !move.means.empty() || !move.take_turns.empty() ||
           (move.kind == Move::Kind::refuse && examined.sameness != Sameness::length);
  });
}

Finding examine_dialogue(Sitting& sitting, const Case& examined) {
  const PlayOptions options{.go_on = [&](const Transcript& so_far) { return worth_continuing(examined, so_far); }};
  // Who takes turns is judged by the lab's names: those learnt from this very dialogue would always fit.
  Idiom idiom = sitting.idiom;
  if (std::ranges::any_of(examined.script,
                          [](const Move& move) { return !move.take_turns.empty() && move.means.empty(); })) {
    idiom.vocabulary = sitting.lab().vocabulary;
  }
  const auto once = [&] { return judge_script(examined, sitting.play(examined, options), idiom); };
  Finding finding = once();
  if (outcome_of(finding) != Outcome::fail || !sitting.program().may_use_chance ||
      reason_of(finding) == Reason::time_limit)
    return finding;
  // A failure that chance had a hand in is for a person to weigh.
  constexpr int repeats = 6;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    if (outcome_of(once()) == Outcome::pass) return as_unrepeatable(std::move(finding));
  }
  return finding;
}

Finding attempt(Sitting& sitting, const Case& examined) {
  if (examined.kind == Case::Kind::exploration) return examine_exploration(sitting, examined);
  return has_move(examined.script, Move::Kind::refuse) ? examine_refusals(sitting, examined)
                                                       : examine_dialogue(sitting, examined);
}

Finding examine_in(Sitting& sitting, const Case& examined) {
  Finding finding = attempt(sitting, examined);
  // Where silence stands in for the kernel's word, it may have been a pause. No mark is lost on a guess that short.
  if (outcome_of(finding) != Outcome::pass && sitting.become_patient()) finding = attempt(sitting, examined);
  if (outcome_of(finding) == Outcome::fail && sitting.program().may_seed_by_clock) measure_unsteadiness_again(sitting);
  return is_unsettled(sitting, examined) ? as_unrepeatable(std::move(finding)) : finding;
}

}  // namespace

bool Examiner::is_in_the_task() {
  while (!warmed_up_) {
    locked_out_ = warm_up(sitting_, answers_, notes_);
    warmed_up_ = !locked_out_ || !sitting_.become_patient();
  }
  return !locked_out_;
}

Finding Examiner::examine(const Case& examined) {
  if (!is_in_the_task()) return *locked_out_;
  if (auto early = ahead_.extract(&examined)) return std::move(early.mapped());
  return examine_in(sitting_, examined);
}

void Examiner::work_ahead(const std::vector<const Case*>& cases) {
  if (cases.empty() || !is_in_the_task()) return;
  std::vector<Finding> verdicts(cases.size());
  const bool is_sound = sitting_.share_out(cases.size(), [&](std::size_t number, Sitting& copy) {
    verdicts[number] = examine_in(copy, *cases[number]);
    return true;
  });
  for (std::size_t i = 0; is_sound && i < cases.size(); ++i) ahead_[cases[i]] = std::move(verdicts[i]);
}

}  // namespace viva
