#include "marking/examine/profile.hpp"

#include <utility>

#include "marking/examine/held_window.hpp"

namespace viva {

Profile blank_profile(const Lab& lab) {
  return {.phrasing = {lab.vocabulary, lab.masks},
          .given_vocabulary = lab.vocabulary,
          .lab_title = lab.title,
          .may_hold_its_window = lab.recipe.repairs};
}

Transcript play_along(Dialogue dialogue, const Profile& profile, Runner& runner, PlayOptions options) {
  dialogue.run.patient = profile.patient;
  dialogue.run.circumstances.seed += profile.seed_offset;
  if (profile.route) {
    options.guide = RouteGuide(*profile.route, profile.phrasing);
    if (dialogue.end.kind != ExpectedEnd::Kind::waits && dialogue.end.kind != ExpectedEnd::Kind::anything)
      options.quit = profile.route->quit;
  }
  Transcript played = play(runner, dialogue, options);
  if (!profile.may_hold_its_window) return played;
  return past_a_held_window(dialogue, std::move(played), profile.phrasing.vocabulary, runner);
}

}  // namespace viva
