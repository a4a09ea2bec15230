#pragma once

#include "base/system/files.hpp"

namespace viva {

/// Writes a lab that verifies as it stands, and gives its file. It starts from `solution` if that is not empty, else
/// from the program that `place` is or holds, else from a small example. Overwrites nothing.
fs::path init_lab(const fs::path& place, const fs::path& solution);

}  // namespace viva
