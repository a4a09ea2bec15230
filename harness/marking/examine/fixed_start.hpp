#pragma once

#include <variant>

#include "marking/examine/profile.hpp"

namespace viva {

/// The dialogue as it can be played with this program. For one that never asks for the task's first input, that is with
/// the moves that lead from its own start to the dialogue's; and where there are none, a finding that says why.
std::variant<Dialogue, Finding> fit_to_program(Dialogue dialogue, const Profile& profile);

}  // namespace viva
