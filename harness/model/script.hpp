#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/names.hpp"
#include "text/pattern.hpp"

namespace viva {

/// Each level ignores all that the one before it does.
enum class Match { exact, layout, text, words };

template <>
struct Spellings<Match> {
  static constexpr std::array names{"exact", "layout", "text", "words"};
};

/// How far a number may lie from the expected one: an amount, or a fraction of the expected number.
struct Tolerance {
  double amount = 0;
  bool relative = false;
};

struct Comparison {
  Match match = Match::layout;
  std::optional<Tolerance> tolerance;
};

/// Something that Viva does, and what must hold of the reply to it.
struct Move {
  enum class Kind { start, send, end_input };
  Kind kind = Kind::start;
  std::string input;
  std::vector<Pattern> expected;
};

/// `transcript`, `input` and `steps` all become this. The first move is the start.
using Script = std::vector<Move>;

struct ExpectedEnd {
  enum class Kind { status, any_status, waits };
  Kind kind = Kind::status;
  int status = 0;
};

}  // namespace viva
