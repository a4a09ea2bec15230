#pragma once

#include <string>

#include "base/model/diagnosis.hpp"

namespace viva {

/// "sticks.cpp:13, in main".
std::string place_name(const Place& place);

/// What went wrong in the diagnosis's place, in a sentence or two; "" where only the place is known.
std::string remark_on(const Diagnosis& diagnosis);

}  // namespace viva
