#pragma once

#include <string>

#include "dialogue/runner.hpp"
#include "model/finding.hpp"

namespace viva {

/// The loss as it is, or a review if its run was refused something or missed something that this machine lacks.
/// `old_tool` is that of its Program.
Finding unless_denied(Finding loss, const std::string& old_tool, Runner::Disturbance disturbance);

}  // namespace viva
