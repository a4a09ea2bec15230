#pragma once

#include <optional>
#include <string>

#include "marking/examine/profile.hpp"

namespace viva {

/// Whether Viva kept its place in a dialogue: each input must have gone to a question of the task.

GoodInputs good_inputs_of(const Lab& lab);

/// Plays `game`, a warm-up that passes along the profile's route.
Landmarks landmarks_in(const Dialogue& game, const Lab& lab, const Profile& profile, Runner& runner);

/// For a route that was guessed, and the run in which that was done.
bool presses_enter_only_at_pauses(const Transcript& played, const Profile& profile, Runner& runner);

/// A question that is not the task's, and that took an input of the task or was taken for its end.
struct Stray {
  /// Up to the reply that asks it.
  Transcript asked;
  /// What leads safely past it, if anything does.
  std::optional<std::string> answer;
};

/// The first in a run that had the settings of `dialogue`.
std::optional<Stray> stray_question_in(const Transcript& played, const Dialogue& dialogue, const Profile& profile,
                                       Runner& runner);

}  // namespace viva
