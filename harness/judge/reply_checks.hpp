#pragma once

#include <optional>
#include <string>

#include "judge/exchanges.hpp"
#include "model/dialogue.hpp"
#include "model/finding.hpp"

/// Checks of one reply that need no exact wording. Each gives nothing when it holds.
namespace viva {

std::optional<Finding> judge_mention(const Mention& mention, const std::string& reply, const Comparison& comparison,
                                     const Speech& speech);
std::optional<Finding> judge_meaning(const std::string& meaning, const std::string& reply, const Speech& speech);

}  // namespace viva
