#pragma once

#include <optional>
#include <string>

#include "base/model/comparison.hpp"
#include "base/model/dialogue.hpp"
#include "base/model/finding.hpp"
#include "base/model/script.hpp"
#include "marking/judge/exchanges.hpp"
#include "marking/judge/meaning.hpp"

namespace viva {

/// Checks of one reply that need no exact wording. Each gives nothing when it holds.

std::optional<Finding> judge_mention(const Mention& mention, const std::string& reply, const Comparison& comparison,
                                     const Phrasing& phrasing);

/// What the dialogue around a reply tells of it.
struct ReplyContext {
  LastAsked last_asked;
  /// The shapes of lines that are no news: those of the replies before it, and a closing question.
  std::set<std::string> routine_lines;
  /// The task ended with it, so nothing more was to come.
  bool is_the_last = false;
};

std::optional<Finding> judge_meaning(const std::string& meaning, const std::string& reply, const Phrasing& phrasing,
                                     const ReplyContext& context = {});

/// Words and numbers that a reply must or must not hold, wherever they stand. Each gives nothing when it holds.

std::optional<Finding> judge_saying(const Says& says, const std::string& reply, const Comparison& comparison,
                                    const Phrasing& phrasing);
std::optional<Finding> judge_saying(const NeverSays& never, const std::string& reply, const Comparison& comparison,
                                    const Phrasing& phrasing);
std::optional<Finding> judge_saying(const Numbers& numbers, const std::string& reply, const Comparison& comparison,
                                    const Phrasing& phrasing);

std::optional<Finding> judge_saying(const LastNumbers& last, const std::string& reply, const Comparison& comparison,
                                    const Phrasing& phrasing);

}  // namespace viva
