#pragma once

namespace viva::preload {

/// The system call statx, as the C library would make it, with supplied times.
int extended_status(long folder, long path, long flags, long wanted, long status);

}  // namespace viva::preload
