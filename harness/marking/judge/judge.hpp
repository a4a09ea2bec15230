#pragma once

#include <optional>
#include <string>

#include "base/model/case_kinds.hpp"
#include "base/model/dialogue.hpp"
#include "base/model/finding.hpp"
#include "base/model/limits.hpp"
#include "base/model/transcript.hpp"
#include "marking/judge/exchanges.hpp"

namespace viva {

/// Holds a transcript against its dialogue. The verdict names the first thing that went wrong.
/// Whether refused inputs changed anything takes a second transcript, and is not judged here.
Finding judge_script(Dialogue dialogue, Transcript transcript, const Phrasing& phrasing = {});

/// False once the last reply has failed the case and further replies could not explain it better.
bool worth_continuing(const Dialogue& dialogue, const Transcript& so_far);

/// Holds a run on a whole input against its case: a crash or a limit first, then stdout, the exit status and the files.
Finding judge_streams(const Streams& streams, Transcript transcript, const Phrasing& phrasing = {});

/// Only its stdout.
std::optional<Finding> fault_in_output(const Streams& streams, const std::string& output, const Phrasing& phrasing);

/// The end of `Transcript::last_words`, without screen codes. It may hold bytes that are not UTF-8.
std::string plain_last_words(const Transcript& transcript);

/// The failure of a program that crashed or was stopped at a limit, whatever it printed.
std::optional<Finding> judge_mishap(const Transcript& transcript, const ExpectedEnd& expected = {});

/// The failure of a program that waits or exits against the case's `end`. `inputs_left` were never asked for.
std::optional<Finding> judge_end(const Transcript& transcript, const ExpectedEnd& expected, std::size_t inputs_left);

}  // namespace viva
