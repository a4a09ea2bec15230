#pragma once

#include <string>

#include "base/model/result.hpp"

namespace viva {

/// One row per submission. The score is blank while anything is undecided, so that no import takes it for a mark.
std::string grades_csv(const Result& result);

}  // namespace viva
