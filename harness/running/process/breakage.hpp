#pragma once

#include <string>
#include <vector>

namespace viva {

/// Faults that tests put into Viva on purpose, to show that none of them becomes a student's.
struct Breakage {
  /// The content of a library to preload in place of Viva's own; "" for none.
  std::string library;
  /// System calls to deny besides the usual ones.
  std::vector<std::string> denied_calls;
};

}  // namespace viva
