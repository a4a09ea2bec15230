#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/model/dialogue.hpp"
#include "base/model/finding.hpp"
#include "marking/judge/exchanges.hpp"

namespace viva {

/// The replies that the step at `step` speaks of: from its own on, less those to refused inputs and the closing one.
std::vector<Exchange> replies_taking_turns(const Script& script, std::vector<Exchange> exchanges, bool finished,
                                           std::size_t step);

/// Whether `replies` address those of `order` in turn. Nothing when they do.
std::optional<Finding> judge_turn_taking(std::span<const Exchange> replies, const std::vector<std::string>& order,
                                         const Phrasing& phrasing);

/// Whom the reply's question is for: the only one named in it, or else the only one in the reply. "" when unknown.
std::string addressee(const std::string& reply, const Vocabulary& vocabulary);

/// Adds the program's own names for those who take turns ("Red", "Player 0") to the vocabulary, and notes where its
/// replies show them.
void learn_names(std::span<const Exchange> replies, const std::vector<std::string>& order, Phrasing& phrasing);

/// With the names moved round so that whoever begins in this dialogue, after a toss say, is the first of the order.
/// Nothing when that is so already.
std::optional<Phrasing> with_whoever_begins_first(const Phrasing& phrasing, const Dialogue& dialogue,
                                                  std::vector<Exchange> exchanges);

}  // namespace viva
