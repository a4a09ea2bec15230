#pragma once

#include <optional>
#include <string>

#include "base/model/comparison.hpp"
#include "base/model/finding.hpp"
#include "base/model/script.hpp"
#include "marking/judge/exchanges.hpp"

/// Words and numbers that a reply must or must not hold, wherever they stand. Each gives nothing when it holds.
namespace viva {

std::optional<Finding> judge_saying(const Says& says, const std::string& reply, const Comparison& comparison,
                                    const Speech& speech);
std::optional<Finding> judge_saying(const NeverSays& never, const std::string& reply, const Comparison& comparison,
                                    const Speech& speech);
std::optional<Finding> judge_saying(const Numbers& numbers, const std::string& reply, const Comparison& comparison,
                                    const Speech& speech);

}  // namespace viva
