#include "examine/scripts.hpp"

#include <algorithm>

#include "judge/script_judge.hpp"

namespace viva {

Finding examine_script(const Dialogue& dialogue, const Profile& profile, Runner& runner) {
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

}  // namespace viva
