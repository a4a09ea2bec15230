#pragma once

#include <optional>

#include "model/limits.hpp"
#include "model/script.hpp"
#include "model/transcript.hpp"
#include "model/verdict.hpp"

namespace viva {

/// The failure of a program that crashed or was stopped at a limit, whatever it printed.
std::optional<Verdict> judge_mishap(const Transcript& transcript, const ExpectedEnd& expected, const Limits& limits);

/// The failure of a program that waits or exits against the case's `end`. `inputs_left` were never asked for.
std::optional<Verdict> judge_end(const Transcript& transcript, const ExpectedEnd& expected, std::size_t inputs_left);

/// "before any input", "after 3 was typed", "after the input ended".
std::string when(const Turn& turn);
/// The input as a sentence names it: 3, "two words", an empty line.
std::string input_name(const std::string& input);

}  // namespace viva
