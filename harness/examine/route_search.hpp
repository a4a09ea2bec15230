#pragma once

#include <variant>

#include "examine/profile.hpp"
#include "model/lab.hpp"

namespace viva {

struct WayIn {
  Route route;
  /// The one that it passed.
  const Dialogue* warm_up;
};

/// Tries the likeliest answers first, until a warm-up passes. Failing that, says what stood in the way.
std::variant<WayIn, Finding> find_way_in(const Lab& lab, const AsideAnswers& given, const Profile& profile,
                                         Runner& runner);

}  // namespace viva
