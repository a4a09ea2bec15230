#pragma once

#include <optional>
#include <string>

#include "languages/language.hpp"

namespace viva::c_family {

/// What Visual Studio or a Mac's compiler accepts of C and C++, and GCC does not. See Language for the three.

void repair(Project& project);
bool mend(Project& project, const std::string& messages);
std::optional<Finding> excuse(const Project& project, const std::string& messages);

}  // namespace viva::c_family
