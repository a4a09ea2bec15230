#pragma once

#include <optional>
#include <string>

#include "base/model/dialogue.hpp"
#include "base/model/finding.hpp"
#include "base/model/limits.hpp"
#include "base/model/transcript.hpp"

namespace viva {

/// The end of `Transcript::last_words`, without screen codes. It may hold bytes that are not UTF-8.
std::string plain_last_words(const Transcript& transcript);

/// The failure of a program that crashed or was stopped at a limit, whatever it printed.
std::optional<Finding> judge_mishap(const Transcript& transcript, const ExpectedEnd& expected = {});

/// The failure of a program that waits or exits against the case's `end`. `inputs_left` were never asked for.
std::optional<Finding> judge_end(const Transcript& transcript, const ExpectedEnd& expected, std::size_t inputs_left);

}  // namespace viva
