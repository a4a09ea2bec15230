#pragma once

#include <cstddef>

#include "base/system/files.hpp"

namespace viva {

/// How many submissions to work on at a time: one for each core that this process may use, within its container's
/// limits on processor time and memory. `extra` jobs are added to the cores. `root` is where /proc and /sys lie.
std::size_t usual_jobs(std::size_t extra = 0, const fs::path& root = "/");

}  // namespace viva
