#pragma once

#include "model/marks.hpp"
#include "model/result.hpp"

namespace viva {

/// Gives each student who has a score but no submission a result, in which every case is blocked.
void add_absent_students(const Marks& marks, Result& result);

/// Lays the instructor's points, decisions and comments over what Viva found. A partner who handed in nothing gets
/// a result of their own.
void apply_marks(const Marks& marks, Result& result);

}  // namespace viva
