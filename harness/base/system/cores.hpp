#pragma once

#include <cstddef>

#include "base/system/files.hpp"

namespace viva {

/// How many submissions to work on at a time: one more than the cores that this process may use, within its container's
/// limits on processor time and memory. `root` is where /proc and /sys lie.
std::size_t usual_jobs(const fs::path& root = "/");

}  // namespace viva
