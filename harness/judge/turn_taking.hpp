#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/exchanges.hpp"
#include "model/finding.hpp"
#include "model/script.hpp"

namespace viva {

/// The replies that the step at `step` speaks of: from its own on, less those to refused inputs and the closing one.
std::vector<Exchange> replies_taking_turns(const Script& script, std::vector<Exchange> exchanges, bool finished,
                                           std::size_t step);

/// Whether `replies` address those of `order` in turn. Nothing when they do.
std::optional<Finding> judge_turn_taking(std::span<const Exchange> replies, const std::vector<std::string>& order,
                                         const Speech& speech);

/// Adds the program's own names for those who take turns ("Red", "Player 0") to the vocabulary.
void learn_names(std::span<const Exchange> replies, const std::vector<std::string>& order, Speech& speech);

}  // namespace viva
