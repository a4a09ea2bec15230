#pragma once

#include "marking/examine/profile.hpp"

namespace viva {

/// Examines a dialogue with `accept` steps: the task must not go on after one as if it had never been typed.
Finding examine_acceptances(const Dialogue& examined, const Profile& profile, Runner& runner);

}  // namespace viva
