#pragma once

#include "base/model/graph.hpp"
#include "marking/examine/profile.hpp"

namespace viva {

/// Plays the dialogues of the graph until one fails, and then looks for a shorter one that fails too.
Finding examine_exploration(const Exploration& exploration, const Profile& profile, Runner& runner);

}  // namespace viva
