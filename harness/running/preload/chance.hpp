#pragma once

#include <cstddef>

namespace viva::preload {

/// Draws the run's next random bytes, and gives their number.
long fill_by_chance(void* buffer, std::size_t size);

}  // namespace viva::preload
