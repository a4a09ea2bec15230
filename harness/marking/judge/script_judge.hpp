#pragma once

#include "base/model/dialogue.hpp"
#include "base/model/finding.hpp"
#include "marking/judge/exchanges.hpp"

namespace viva {

/// Holds a transcript against its dialogue. The verdict names the first thing that went wrong.
/// Whether refused inputs changed anything takes a second transcript, and is not judged here.
Finding judge_script(Dialogue dialogue, Transcript transcript, const Speech& speech = {});

/// False once the last reply has failed the case and further replies could not explain it better.
bool worth_continuing(const Dialogue& dialogue, const Transcript& so_far);

}  // namespace viva
