#pragma once

#include "base/model/lab.hpp"
#include "base/model/submission.hpp"

namespace viva {

/// Undoes what editors, other systems and packing do to a right program: extra folders, odd extensions and
/// encodings. Each repair is noted.
void repair(Submission& submission, const Recipe& recipe);

}  // namespace viva
