#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "text/regex.hpp"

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

struct Asides {
  std::vector<AsideRule> rules;
  /// Asides that open the program come before one of this many first inputs.
  std::size_t opening_inputs = 1;
};

/// An instructor's own answers for one submission, in place of the rules'.
struct AsideAnswers {
  /// By the number, from 1, of the task's input that they come before.
  std::map<std::size_t, std::vector<std::string>> before;
  std::vector<std::string> quit;

  bool empty() const { return before.empty() && quit.empty(); }
  bool operator==(const AsideAnswers&) const = default;
};

}  // namespace viva
