#pragma once

#include "marking/examine/profile.hpp"

namespace viva {

/// Plays a dialogue once, until it goes wrong, and holds it against its script.
Finding examine_script(const Dialogue& dialogue, const Profile& profile, Runner& runner);

}  // namespace viva
