#pragma once

#include <optional>
#include <string>

#include "code/languages/language.hpp"

/// Makes up for what Visual Studio or a Mac's compiler accepts of C and C++, and GCC does not.
namespace viva::c_family {

/// The name under which a `void main` is built.
constexpr const char* renamed_void_main = "own_main";

// Language says when each of these is called.
void repair(Project& project);
bool mend(Project& project, const std::string& messages);
std::optional<Finding> excuse(const Project& project, const std::string& messages);

}  // namespace viva::c_family
