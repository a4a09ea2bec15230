#pragma once

#include <cstdint>
#include <functional>

#include "base/model/dialogue.hpp"
#include "marking/examine/profile.hpp"

namespace viva {

/// Plays a dialogue once, until it goes wrong, and holds it against its script.
Finding examine_script(const Dialogue& dialogue, const Profile& profile, Runner& runner);

/// Examines a dialogue with `accept` steps: the task must not go on after one as if it had never been typed.
Finding examine_acceptances(const Dialogue& examined, const Profile& profile, Runner& runner);

/// Examines a dialogue with `refuse` steps: plays it with and without them, and requires the rest to be the same.
Finding examine_refusals(const Dialogue& examined, const Profile& profile, Runner& runner);

/// What one more seed has shown.
struct SeedTrial {
  bool settles_it = false;
  /// False when the program said just what it says under the dialogue's own seed.
  bool varies = true;
};

/// Tries other seeds, each given as an offset, to see what turns on chance. True when one settles the question.
bool some_other_seed(const std::function<SeedTrial(std::uint32_t offset)>& trial);

Dialogue reseeded(Dialogue dialogue, std::uint32_t offset);

}  // namespace viva
