#pragma once

#include <chrono>
#include <string>

#include "base/model/lab.hpp"

namespace viva {

bool is_past_due(const Lab& lab, std::chrono::system_clock::time_point now);

/// Removes the cases that a student may not see at `now`, so that nothing can run, count or name them.
void keep_visible_cases(Lab& lab, std::chrono::system_clock::time_point now);

/// Keeps only the case of that name and, unreported, those that it needs. Throws FileError, with the nearest name, when
/// there is none.
void keep_named_case(Lab& lab, const std::string& name);

}  // namespace viva
