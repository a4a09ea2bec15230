#pragma once

#include <optional>
#include <string>

namespace viva::c_family {

/// The code to add for a name that another compiler knows without it, and GCC does not.
struct Supplement {
  /// The standard header that declares it, or "" for a name that is not standard.
  std::string header;
  /// Lines of C that are C++ too.
  std::string code;
};

/// Nothing for a name that Visual Studio and a Mac would not know either.
std::optional<Supplement> supplement_for(const std::string& name, bool in_cpp);

}  // namespace viva::c_family
