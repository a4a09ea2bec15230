#pragma once

#include <optional>
#include <string_view>

#include "base/model/comparison.hpp"
#include "base/model/finding.hpp"
#include "base/text/pattern.hpp"

namespace viva {

/// Each expected line needs a printed line of its own, and none may be left over unless `...` is among them.
/// Nothing when that can be done.
std::optional<Finding> judge_in_any_order(const Pattern& expected, std::string_view output,
                                          const Comparison& comparison);

}  // namespace viva
