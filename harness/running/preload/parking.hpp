#pragma once

namespace viva::preload {

/// Call before a file is opened. If the runtime parks there, this returns only in its copies; see copy_order.hpp.
void park_before_opening(const char* path);

}  // namespace viva::preload
