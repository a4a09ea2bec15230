#pragma once

#include <optional>

#include "base/model/comparison.hpp"
#include "base/text/number.hpp"

namespace viva {

/// Without a tolerance, the two must be equal. Whole numbers are compared digit by digit, however large.
bool is_within_tolerance(const Number& expected, const Number& actual, const std::optional<Tolerance>& tolerance);

}  // namespace viva
