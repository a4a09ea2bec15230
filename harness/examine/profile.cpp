#include "examine/profile.hpp"

#include <utility>

namespace viva {

Transcript play_along(Dialogue dialogue, const Profile& profile, Runner& runner, PlayOptions options) {
  dialogue.run.patient = profile.patient;
  if (profile.route) {
    options.guide = RouteGuide(*profile.route, profile.speech);
    if (dialogue.end.kind == ExpectedEnd::Kind::status || dialogue.end.kind == ExpectedEnd::Kind::any_status)
      options.quit = profile.route->quit;
  }
  return play(runner, dialogue, options);
}

}  // namespace viva
