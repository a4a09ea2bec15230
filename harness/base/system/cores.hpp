#pragma once

#include <cstddef>

namespace viva {

/// The cores that this process may use.
std::size_t available_cores();

}  // namespace viva
