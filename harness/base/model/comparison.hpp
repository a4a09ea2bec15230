#pragma once

#include <optional>

#include "base/model/names.hpp"

namespace viva {

/// Each level ignores all that the one before it does.
NAMED_ENUM(Match, exact, layout, text, words)

/// How far a number may lie from the expected one: an amount, or a share of the expected number. Either is enough.
struct Tolerance {
  double amount = 0;
  double share = 0;
};

struct Comparison {
  Match match = Match::layout;
  std::optional<Tolerance> tolerance;
};

}  // namespace viva
