#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/script.hpp"
#include "model/verdict.hpp"

namespace viva {

/// Holds a whole reply against expected text. Nothing when they match.
std::optional<Difference> compare_reply(const Pattern& expected, std::string_view reply, const Comparison& comparison);

/// A sentence that names the first differing character and its place.
std::string describe(const Difference& difference, std::string_view whole = "the reply");

}  // namespace viva
