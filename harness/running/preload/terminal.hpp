#pragma once

namespace viva::preload {

/// Call when a look that does not wait has found nothing to read. In a control, it may wait for input.
void found_no_input_on(int descriptor);

}  // namespace viva::preload
