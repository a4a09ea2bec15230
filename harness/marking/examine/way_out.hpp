#pragma once

#include "marking/examine/profile.hpp"

namespace viva {

/// The answers that end a program whose task is `over` after the warm-up. Empty when none does. An answer that the
/// program offers is the way out even if it crashes then, so that the crash is seen.
std::vector<std::string> find_way_out(const Dialogue& warm_up, const Transcript& over, const Profile& profile,
                                      Runner& runner);

}  // namespace viva
