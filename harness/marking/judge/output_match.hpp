#pragma once

#include <optional>
#include <string_view>

#include "base/model/case_kinds.hpp"
#include "base/model/finding.hpp"

namespace viva {

/// Holds all that a program printed against one thing that it may be. Nothing when it fits.
std::optional<Finding> judge_output(const ExpectedOutput& expected, std::string_view output,
                                    const Comparison& comparison, bool in_any_order);

}  // namespace viva
