#pragma once

#include <string>
#include <vector>

#include "base/model/finding.hpp"

namespace viva {

/// Each test by its name, which is its finding's `call`, and under each that did not pass, why.
std::string list_of_tests(const std::vector<Finding>& tests);

}  // namespace viva
