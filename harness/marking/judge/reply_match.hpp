#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/model/case_kinds.hpp"
#include "base/model/comparison.hpp"
#include "base/model/dialogue.hpp"
#include "base/model/finding.hpp"
#include "base/model/script.hpp"
#include "base/model/vocabulary.hpp"
#include "base/text/number.hpp"
#include "base/text/pattern.hpp"

namespace viva {

/// Holds a whole reply against expected text. Nothing when they match.
std::optional<Difference> compare_reply(const Pattern& expected, std::string_view reply, const Comparison& comparison);

/// The same for text without wildcards, which may have millions of lines.
std::optional<Difference> compare_literally(std::string_view expected, std::string_view reply,
                                            const Comparison& comparison);

/// `compare_reply` for one step of a dialogue.
std::optional<Difference> reply_difference(const Dialogue& dialogue, std::size_t step, const Pattern& expected,
                                           const std::string& reply);

/// Holds all that a program printed against one thing that it may be. Nothing when it fits.
std::optional<Finding> judge_output(const ExpectedOutput& expected, std::string_view output,
                                    const Comparison& comparison, bool in_any_order);

/// The same for a file that it wrote. One that should not be text is compared byte for byte.
std::optional<Finding> judge_file(const ExpectedFile& expected, std::string_view written, const Comparison& comparison);
/// Each expected line needs a printed line of its own, and none may be left over unless `...` is among them.
/// Nothing when that can be done.
std::optional<Finding> judge_in_any_order(const Pattern& expected, std::string_view output,
                                          const Comparison& comparison);

/// Without a tolerance, the two must be equal. Whole numbers are compared digit by digit, however large.
bool is_within_tolerance(const Number& expected, const Number& actual, const std::optional<Tolerance>& tolerance);

struct Mismatch {
  std::size_t turn;
  Pattern expected;
  Difference difference;
};

/// Says what the program did, as far as the replies show it: went on where it should have asked again, asked again
/// where it should have gone on, held a prompt back, or just printed something else.
Finding explain_mismatch(const Mismatch& mismatch, const Transcript& transcript, const Comparison& comparison,
                         const Vocabulary& vocabulary);

}  // namespace viva
