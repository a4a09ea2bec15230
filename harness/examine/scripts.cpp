#include "examine/scripts.hpp"

#include <algorithm>

#include "examine/seeds.hpp"
#include "judge/script_judge.hpp"

namespace viva {
namespace {

Finding play_and_judge(const Dialogue& dialogue, const Profile& profile, Runner& runner) {
  Transcript transcript =
      play_along(dialogue, profile, runner,
                 {.go_on = [&](const Transcript& so_far) { return worth_continuing(dialogue, so_far); }});
  const auto only_takes_turns = [](const Step& step) {
    return step.check<TakeTurns>() != nullptr && step.check<Means>() == nullptr;
  };
  if (std::ranges::none_of(dialogue.script, only_takes_turns))
    return judge_script(dialogue, std::move(transcript), profile.speech);
  // Who takes turns is judged by the lab's names: those learnt from this very dialogue would always fit.
  Speech speech = profile.speech;
  speech.vocabulary = profile.given_vocabulary;
  return judge_script(dialogue, std::move(transcript), speech);
}

bool passes_under_another_seed(const Dialogue& dialogue, const Profile& profile, Runner& runner) {
  return some_other_seed([&](std::uint32_t offset) {
    return SeedTrial{play_and_judge(reseeded(dialogue, offset), profile, runner).is_pass()};
  });
}

}  // namespace

Finding examine_script(const Dialogue& dialogue, const Profile& profile, Runner& runner) {
  Finding finding = play_and_judge(dialogue, profile, runner);
  // A toss may pick who begins. That is no fault, but where it cannot be seen, neither can who should have lost.
  const bool began_otherwise = finding.kind == Found::other_begins;
  const bool beginner_is_unseen = finding.kind == Found::wrong_meaning && !profile.speech.order.empty() &&
                                  profile.speech.turns == Speech::Turns::not_shown;
  // After a lead-in it may be anybody's turn.
  if (began_otherwise && dialogue.lead_in) return {.kind = Found::passed, .transcript = std::move(finding.transcript)};
  if ((began_otherwise || beginner_is_unseen) && passes_under_another_seed(dialogue, profile, runner)) {
    if (began_otherwise) return {.kind = Found::passed, .transcript = std::move(finding.transcript)};
    return because_of(Found::toss_hides_who_began, std::move(finding));
  }
  return finding;
}

}  // namespace viva
