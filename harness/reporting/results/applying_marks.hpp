#pragma once

#include "base/model/marks.hpp"
#include "base/model/result.hpp"

namespace viva {

/// Gives each student who has marks but no submission a result, in which every case is blocked.
void add_absent_students(const Marks& marks, Result& result);

/// Lays the instructor's points, decisions and comments over what Viva found, and takes off what lateness costs.
/// The class page foretells this in embedded/standing.js, so change the two together.
void apply_marks(const Marks& marks, const std::optional<LatePolicy>& late, Result& result);

}  // namespace viva
