#pragma once

#include "examine/profile.hpp"
#include "model/case.hpp"

namespace viva {

/// Plays one case that runs the program. The finding rests on these three alone.
Finding examine(const Case& examined, const Profile& profile, Runner& runner);

/// The same for one dialogue, whatever its steps.
Finding examine_dialogue(const Dialogue& written, const Profile& profile, Runner& runner);

}  // namespace viva
