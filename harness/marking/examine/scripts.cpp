#include <algorithm>

#include "marking/examine/dialogues.hpp"
#include "marking/judge/judge.hpp"

namespace viva {
namespace {

Finding play_and_judge(const Dialogue& dialogue, const Profile& profile, Runner& runner) {
  Transcript transcript = play_along(dialogue, profile, runner, {.go_on = [&](const Transcript& so_far) {
                                       return profile.phrasing.encoding_is_unsure || worth_continuing(dialogue, so_far);
                                     }});
  const auto only_takes_turns = [](const Step& step) {
    return step.check<TakeTurns>() != nullptr && step.check<Means>() == nullptr;
  };
  if (std::ranges::none_of(dialogue.script, only_takes_turns))
    return judge_script(dialogue, std::move(transcript), profile.phrasing);
  // Who takes turns is judged by the lab's names: those learnt from this very dialogue would always fit.
  Phrasing phrasing = profile.phrasing;
  phrasing.vocabulary = profile.given_vocabulary;
  return judge_script(dialogue, std::move(transcript), phrasing);
}

bool passes_under_another_seed(const Dialogue& dialogue, const Profile& profile, Runner& runner) {
  return some_other_seed([&](std::uint32_t offset) {
    return SeedTrial{play_and_judge(reseeded(dialogue, offset), profile, runner).is_pass()};
  });
}

/// With nothing to judge but who takes turns.
Dialogue only_its_turns(Dialogue dialogue) {
  for (Step& step : dialogue.script)
    std::erase_if(step.checks, [](const Check& each) { return !std::holds_alternative<TakeTurns>(each); });
  dialogue.end = {.kind = ExpectedEnd::Kind::anything};
  dialogue.writes.clear();
  return dialogue;
}

}  // namespace

Finding examine_script(const Dialogue& dialogue, const Profile& profile, Runner& runner) {
  Finding finding = play_and_judge(dialogue, profile, runner);
  // A toss may pick who begins, which is no fault. But if the replies do not show who began, Viva cannot know who
  // should have won.
  if (finding.kind == FindingKind::other_begins &&
      passes_under_another_seed(only_its_turns(dialogue), profile, runner)) {
    Dialogue tossed = dialogue;
    tossed.is_tossed_for = true;
    return examine_script(tossed, profile, runner);
  }
  const bool beginner_is_unseen = finding.kind == FindingKind::wrong_meaning &&
                                  (dialogue.is_tossed_for || !profile.phrasing.order.empty()) &&
                                  profile.phrasing.turns == Phrasing::Turns::not_shown;
  if (beginner_is_unseen && passes_under_another_seed(dialogue, profile, runner))
    return because_of(FindingKind::toss_hides_who_began, std::move(finding));
  return finding;
}

}  // namespace viva
