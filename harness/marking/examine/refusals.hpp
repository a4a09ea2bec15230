#pragma once

#include "marking/examine/profile.hpp"

namespace viva {

/// Examines a dialogue with `refuse` steps: plays it with and without them, and requires the rest to be the same.
Finding examine_refusals(const Dialogue& examined, const Profile& profile, Runner& runner);

}  // namespace viva
