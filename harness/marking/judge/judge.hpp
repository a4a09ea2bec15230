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

/// Judges a run that a driver of Viva's started, by what that reported.

Finding judge_call(const Call& call, const Transcript& transcript);
/// One test's run. Its `details` are the failed assertion.
Finding judge_test(const Transcript& transcript);

/// The particulars of the report, if the run ended well and the report has that status.
std::optional<std::string> reported_as(std::string_view status, const Transcript& transcript);
/// A reported value as a lab writes it.
std::string plain_value(std::string reported);

/// The end of `Transcript::last_words`, without screen codes. It may hold bytes that are not UTF-8.
std::string plain_last_words(const Transcript& transcript);

/// The failure of a program that crashed or was stopped at a limit, whatever it printed.
std::optional<Finding> judge_mishap(const Transcript& transcript, const ExpectedEnd& expected = {});

/// The failure of a program that waits or exits against the case's `end`. `inputs_left` were never asked for.
std::optional<Finding> judge_end(const Transcript& transcript, const ExpectedEnd& expected, std::size_t inputs_left);

}  // namespace viva
