#pragma once

#include "code/languages/project.hpp"

namespace viva::c_family {

/// Adds a stand-in for each header of Windows or Visual Studio that the sources include and the submission lacks.
void supply_windows_headers(Project& project);
bool has_stand_in_for_windows(const Project& project);

}  // namespace viva::c_family
