#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/model/script.hpp"
#include "base/text/regex.hpp"

namespace viva {

/// How to answer a question that is not part of the task.
struct AsideRule {
  enum class Kind {
    /// Before the task: one of the answers leads into it.
    try_each,
    /// Before the task: each such question gets the next answer.
    in_turn,
    /// At any time: always this answer.
    answer,
    /// The task is over: one of the answers ends the program.
    quit,
  };
  Kind kind = Kind::try_each;
  /// Absent for a guess, which is made only when nothing else leads in.
  std::optional<Regex> asks;
  std::vector<std::string> answers;
};

/// What to do with a program that starts the task without asking for its first input.
struct NeverAsked {
  /// What it should have asked for, in the lab's words.
  std::string what;
  /// Plays such a program from its start to its end. Typing this also leads it to where each case starts.
  Finish finish;
};

struct Asides {
  std::vector<AsideRule> rules;
  /// Opening asides, such as a menu, may come before each of the task's first this many inputs.
  std::size_t opening_inputs = 1;
  /// How many warm-ups any route must pass. Without it, a route that rests on a guess must pass two, and any other
  /// route one.
  std::optional<std::size_t> proof;
  std::optional<NeverAsked> never_asked;
};

/// An instructor's own answers for one submission, in place of the rules'.
struct AsideAnswers {
  /// By the number, from 1, of the task's input that they come before.
  std::map<std::size_t, std::vector<std::string>> before;
  /// For any question at which Viva would lose its place.
  std::optional<std::string> other;
  std::vector<std::string> quit;

  bool empty() const { return before.empty() && !other && quit.empty(); }
  bool operator==(const AsideAnswers&) const = default;
};

}  // namespace viva
