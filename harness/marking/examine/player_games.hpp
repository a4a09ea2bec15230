#pragma once

#include "marking/examine/profile.hpp"

namespace viva {

/// Lets the case's player play the program, for as many runs as it likes, until it gives its verdict.
Finding examine_by_player(const PlayerCase& played, const Profile& profile, Runner& runner);

}  // namespace viva
