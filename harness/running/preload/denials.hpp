#pragma once

namespace viva::preload {

/// Call with the errno of a file that could not be opened for writing.
void note_failure_to_write(const char* path);

}  // namespace viva::preload
