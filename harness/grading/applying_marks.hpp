#pragma once

#include "model/marks.hpp"
#include "model/result.hpp"

namespace viva {

/// Lays the instructor's points, decisions and comments over what Viva found. A partner who handed in nothing gets
/// a result of their own.
void apply_marks(const Marks& marks, Result& result);

}  // namespace viva
