#pragma once

#include <array>
#include <optional>

#include "base/model/names.hpp"

namespace viva {

/// Each level ignores all that the one before it does.
enum class Match { exact, layout, text, words };

template <>
struct Spellings<Match> {
  static constexpr std::array names{"exact", "layout", "text", "words"};
};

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
