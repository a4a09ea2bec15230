#pragma once

#include <string>

#include "base/model/result.hpp"
#include "reporting/results/marking.hpp"

namespace viva {

/// For the end of a run: what lateness has cost, and where the marks files do less than they may seem to.
std::string marking_remarks(const Result& result, const MarkingScheme& scheme, const Marking& marking);

}  // namespace viva
