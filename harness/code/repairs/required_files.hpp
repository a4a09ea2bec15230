#pragma once

#include <optional>
#include <vector>

#include "base/model/finding.hpp"
#include "base/model/lab.hpp"
#include "base/model/submission.hpp"

namespace viva {

/// Finds each required file, whatever its letter case and the folders around it, and moves it, with what lies
/// beside it, to where the lab expects it. When one cannot be found, gives the verdict for the cases.
std::optional<Finding> place_required_files(Submission& submission, const Lab& lab);

}  // namespace viva
