#pragma once

#include "base/model/case.hpp"
#include "marking/examine/profile.hpp"

namespace viva {

/// What a kind of case has at hand while it examines one submission.
struct Examining {
  const Profile& profile;
  /// Null only for a case that needs nothing but the sources.
  Runner* runner;
};

/// The finding rests on these three alone.
Finding examine(const Case& examined, const Profile& profile, Runner& runner);

/// The same for one dialogue, whatever its steps.
Finding examine_dialogue(const Dialogue& written, const Profile& profile, Runner& runner);

/// By the words in the sources alone.
bool may_use_chance(const Sources& sources);

}  // namespace viva
