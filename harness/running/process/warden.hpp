#pragma once

namespace viva {

/// Serves one Sandbox over `socket` until that closes, then cleans up and exits.
[[noreturn]] void run_warden(int socket);

}  // namespace viva
