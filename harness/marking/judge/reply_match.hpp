#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/model/comparison.hpp"
#include "base/model/dialogue.hpp"
#include "base/model/finding.hpp"
#include "base/model/script.hpp"

namespace viva {

/// Holds a whole reply against expected text. Nothing when they match.
std::optional<Difference> compare_reply(const Pattern& expected, std::string_view reply, const Comparison& comparison);

/// The same for text without wildcards, which may have millions of lines.
std::optional<Difference> compare_literally(std::string_view expected, std::string_view reply,
                                            const Comparison& comparison);

/// `compare_reply` for one step of a dialogue.
std::optional<Difference> reply_difference(const Dialogue& dialogue, std::size_t step, const Pattern& expected,
                                           const std::string& reply);

}  // namespace viva
