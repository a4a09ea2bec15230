#pragma once

#include <string>

namespace viva {

/// 128 bits that nobody can foresee, in hex.
std::string random_secret();

}  // namespace viva
