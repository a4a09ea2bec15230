#pragma once

#include "examine/profile.hpp"

namespace viva {

/// The answers that end a program whose task is `over` after the warm-up. Empty when none does.
std::vector<std::string> find_way_out(const Dialogue& warm_up, const Transcript& over, const Profile& profile,
                                      Runner& runner);

}  // namespace viva
