#pragma once

#include <optional>
#include <string>

#include "judge/exchanges.hpp"
#include "model/finding.hpp"
#include "model/script.hpp"

/// Checks of one reply that need no exact wording. Each gives nothing when it holds.
namespace viva {

std::optional<Finding> judge_mention(const Mention& mention, const std::string& reply, const Comparison& comparison,
                                     const Idiom& idiom);
std::optional<Finding> judge_meaning(const std::string& meaning, const std::string& reply, const Idiom& idiom);

}  // namespace viva
