#pragma once

#include "base/model/case_kinds.hpp"
#include "base/model/finding.hpp"

namespace viva {

/// Holds a run on a whole input against its case: a crash or a limit first, then stdout, the exit status and the files.
Finding judge_streams(const Streams& streams, Transcript transcript, bool encoding_is_unsure = false);

}  // namespace viva
