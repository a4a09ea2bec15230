#pragma once

#include <string>

#include "base/system/files.hpp"

namespace viva {

/// What this build of Viva knows about itself.
struct Installation {
  std::string version;
  /// It is linked statically, so that a copy runs on any Linux.
  bool is_portable = false;
  fs::path shipped_labs;
  /// The first word of the command line.
  std::string called_as = "viva";
};

/// Found from where the executable lies, so that an installation can be moved.
fs::path find_shipped_labs();

}  // namespace viva
