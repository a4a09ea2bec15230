#pragma once

#include <optional>
#include <variant>

#include "marking/examine/profile.hpp"

namespace viva {

/// Marks the rest of the task in a program that never asks for its first input, such as the size of a pile.

/// True unless the warm-ups' largest first input fails to give a longer task than their smallest.
bool heeds_the_first_input(const Lab& lab, const Profile& profile, Runner& runner);

/// `game` types the `finish` input from the start to the end. Nothing unless each of those inputs is a move.
std::optional<FixedStart> measure_fixed_start(const Dialogue& game, const Lab& lab, Profile profile, Runner& runner);

/// The dialogue as it can be played with this program, or else a finding that says why it cannot.
std::variant<Dialogue, Finding> fit_to_program(Dialogue dialogue, const Profile& profile);

}  // namespace viva
