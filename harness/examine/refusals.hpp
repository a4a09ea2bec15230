#pragma once

#include "examine/sitting.hpp"
#include "model/finding.hpp"

namespace viva {

/// Examines a case with `refuse` moves: plays it with and without them, and requires the rest to be the same.
Finding examine_refusals(Sitting& sitting, const Case& examined);

}  // namespace viva
