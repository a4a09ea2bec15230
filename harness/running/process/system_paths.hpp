#pragma once

#include <array>
#include <string>
#include <vector>

namespace viva {

/// The system's programs, libraries, headers and their settings: what every program may read.
std::vector<std::string> system_paths();

/// Devices that every program may read and write.
inline constexpr std::array harmless_devices{"/dev/null",   "/dev/zero",    "/dev/full",
                                             "/dev/random", "/dev/urandom", "/dev/tty"};

}  // namespace viva
