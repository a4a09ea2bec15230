#pragma once

#include <optional>
#include <string>

#include "code/languages/language.hpp"
#include "code/languages/project.hpp"

namespace viva::c_family {

/// Makes up for what Visual Studio or a Mac's compiler accepts of C and C++, and GCC does not.

/// The name under which a `void main` is built.
constexpr const char* renamed_void_main = "own_main";

// Language says when each of these is called.
void repair(Project& project);
bool mend(Project& project, const std::string& messages);
std::optional<Finding> excuse(const Project& project, const std::string& messages);

/// The code to add for a name that another compiler knows without it, and GCC does not.
struct Supplement {
  /// The standard header that declares it, or "" for a name that is not standard.
  std::string header;
  /// Lines of C that are C++ too.
  std::string code;
};

/// Nothing for a name that Visual Studio and a Mac would not know either.
std::optional<Supplement> supplement_for(const std::string& name, bool in_cpp);

/// Adds a stand-in for each header of Windows or Visual Studio that the sources include and the submission lacks.
void supply_windows_headers(Project& project);
bool has_stand_in_for_windows(const Project& project);

}  // namespace viva::c_family
