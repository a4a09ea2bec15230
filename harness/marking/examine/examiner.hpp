#pragma once

#include "base/model/case.hpp"
#include "marking/examine/profile.hpp"

namespace viva {

/// Plays one case. The finding rests on these three alone, so a case on the source, which `judge_source` reads, must
/// not be given.
Finding examine(const Case& examined, const Profile& profile, Runner& runner);

/// The same for one dialogue, whatever its steps.
Finding examine_dialogue(const Dialogue& written, const Profile& profile, Runner& runner);

}  // namespace viva
