#pragma once

#include "judge/exchanges.hpp"
#include "model/finding.hpp"
#include "model/lab.hpp"

namespace viva {

/// Holds a transcript against its case. The verdict names the first thing that went wrong.
/// Whether refused inputs changed anything takes a second transcript, and is not judged here.
Finding judge_script(const Case& script_case, Transcript transcript, const Idiom& idiom = {});

/// False once the last reply has failed the case and further replies could not explain it better.
bool worth_continuing(const Case& script_case, const Transcript& so_far);

}  // namespace viva
