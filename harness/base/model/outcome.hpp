#pragma once

#include "base/model/names.hpp"

namespace viva {

NAMED_ENUM(Outcome, pass, fail, blocked, review, error)

NAMED_ENUM(Reason, build_failed, missing_file, source_rule, wrong_output, accepted_bad_input, changed_state,
           refused_good_input, ended_early, still_waiting, exit_status, crashed, time_limit, memory_limit, output_limit,
           process_limit, file_limit, memory_error)

}  // namespace viva
