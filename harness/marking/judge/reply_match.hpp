#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/model/comparison.hpp"
#include "base/model/finding.hpp"
#include "base/model/script.hpp"

namespace viva {

/// Holds a whole reply against expected text. Nothing when they match.
std::optional<Difference> compare_reply(const Pattern& expected, std::string_view reply, const Comparison& comparison);

/// The same for text without wildcards, which may have millions of lines.
std::optional<Difference> compare_literally(std::string_view expected, std::string_view reply,
                                            const Comparison& comparison);

/// True when they match apart from the characters outside ASCII, which both must have in the same places.
bool matches_in_ascii(const Pattern& expected, std::string_view reply, const Comparison& comparison);

}  // namespace viva
