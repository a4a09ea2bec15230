#pragma once

#include <cstdint>

namespace viva {

// System V's shared memory, semaphores and message queues. They outlive their processes, and none of those is charged
// with them. Call these only in an IPC namespace of the warden's own.

/// About how much memory they may take.
std::uint64_t bytes_in_ipc_objects();
void remove_ipc_objects();

}  // namespace viva
