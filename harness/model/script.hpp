#pragma once

#include <algorithm>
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

/// Both ends included.
struct Range {
  double least = 0;
  double most = 0;
  bool holds(double value) const { return value >= least && value <= most; }
};

struct Mention {
  double number = 0;
  /// When set, a reply with no number in this range does not show the value at all, and passes.
  std::optional<Range> if_any;
};

/// Something that Viva does, and what must hold of the reply to it.
struct Move {
  enum class Kind {
    start,
    send,
    end_input,
    /// Types an input that must change nothing.
    refuse,
    /// Types the input again and again until the task is over.
    finish,
    /// Types nothing; its checks are of the latest reply.
    look,
  };
  /// Which inputs a `refuse` move types.
  enum class Refusal {
    always,
    /// The first of `others` that leaves the task's length alone.
    first_of_others,
    /// Its input, if the program refuses that when it comes alone.
    if_refused_alone,
  };
  Kind kind = Kind::start;
  std::string input;
  /// Left out when the task is already over.
  bool if_asked = false;
  Refusal refusal = Refusal::always;
  /// For an `always` refusal: a change that the first refused of these also causes is not held against this one.
  std::vector<std::string> others;
  /// For `finish`: how many inputs it may take.
  std::optional<Range> lasts;

  std::vector<Pattern> expected;
  std::vector<Mention> mentions;
  /// The name of a meaning, or "".
  std::string means;
  /// From this reply on, replies address these in turn.
  std::vector<std::string> take_turns;
};

/// `transcript`, `input` and `steps` all become this. The first move is the start.
using Script = std::vector<Move>;

inline bool has_move(const Script& script, Move::Kind kind) {
  return std::ranges::count(script, kind, &Move::kind) > 0;
}

/// What must stay the same when refused inputs are added to a dialogue.
enum class Sameness { all, meaning, length };

template <>
struct Spellings<Sameness> {
  static constexpr std::array names{"all", "meaning", "length"};
};

struct ExpectedEnd {
  enum class Kind { status, any_status, waits, anything };
  Kind kind = Kind::status;
  int status = 0;
};

}  // namespace viva
