#pragma once

#include <string>
#include <string_view>

#include "base/model/finding.hpp"

namespace viva {

/// A sentence that names the first differing character and its place.
std::string describe(const Difference& difference, std::string_view whole = "the reply");

}  // namespace viva
