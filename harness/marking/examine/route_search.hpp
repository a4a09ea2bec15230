#pragma once

#include <variant>

#include "base/model/lab.hpp"
#include "marking/examine/profile.hpp"

namespace viva {

struct WayIn {
  /// With the route.
  Profile profile;
  /// A clean dialogue that passes along it.
  Dialogue warm_up;
};

/// Tries the likeliest answers first, and takes the route on which the most warm-ups pass. Where none passes, says what
/// stood in the way.
std::variant<WayIn, Finding> find_way_in(const Lab& lab, const AsideAnswers& given, const Profile& blank,
                                         Runner& runner);

}  // namespace viva
