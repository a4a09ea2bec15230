#pragma once

#include <optional>
#include <vector>

#include "model/finding.hpp"
#include "model/lab.hpp"
#include "model/submission.hpp"

namespace viva {

/// Finds each required file, whatever its letter case and the folders around it, and moves it, with what lies
/// beside it, to where the lab expects it. When one cannot be found, gives the verdict for the cases.
std::optional<Finding> place_required_files(Submission& submission, const Lab& lab);

}  // namespace viva
