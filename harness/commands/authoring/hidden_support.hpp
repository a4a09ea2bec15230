#pragma once

#include <string>
#include <vector>

#include "base/model/lab.hpp"

namespace viva {

/// The lab's own support files that hidden cases name, by a path in what they run or type or through another such
/// file, and that nothing else in the lab does. They belong under those cases' `support`.
std::vector<std::string> support_of_hidden_cases(const Lab& lab, bool past_due);

}  // namespace viva
