#pragma once

#include <optional>
#include <string>

#include "base/model/case_kinds.hpp"
#include "base/model/finding.hpp"
#include "marking/judge/task_length.hpp"

namespace viva {

// Passes that come before the judge. Each takes out of the dialogue the checks that fail for one cause which need not
// be the program's fault, so that those hide no later fault. It gives the first doubt that remains of them.

/// A program that holds its window open may print a call for a key after its last reply.
std::optional<Finding> excuse_last_prompt(Dialogue& dialogue, const Transcript& transcript, const Task& task,
                                          const Speech& speech);

/// Where the encoding of a source had to be guessed, letters outside ASCII may come out otherwise than for its author.
std::optional<Finding> excuse_misread_letters(Dialogue& dialogue, const Transcript& transcript, const Task& task,
                                              const Speech& speech);
/// Whether such letters are all that keeps a whole output from being the expected one.
bool matches_in_ascii(ExpectedOutput expected, const std::string& output, const Streams& streams);

}  // namespace viva
