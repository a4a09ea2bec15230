// valgrind takes no block for lost while a local variable points to it, and `exit` leaves all of those in place. For
// its runs, `exit` therefore first leaves every function, as returning from main would, with C++'s destructors.
#include <cstdlib>

#include "running/preload/parts.hpp"
#include "running/preload/replacing.hpp"

extern "C" [[gnu::weak]] void leave_thread(void* result) asm("pthread_exit");

namespace viva::preload {
namespace {

int exit_status = 0;
bool is_leaving = false;

}  // namespace

REPLACE(void, exit, (int status)) {
  // A forked child holds its parent's blocks, which are not its own to free.
  const bool unwinds = shared != nullptr && !is_leaving && leave_thread != nullptr &&
                       std::getenv("VIVA_EXIT_UNWINDS") != nullptr && kernel(SYS_getpid) == started_process &&
                       has_one_thread();
  if (!unwinds) return ORIGINAL(exit)(status);
  is_leaving = true;
  exit_status = status;
  // The C library ends the process with 0 once its last thread has left, but lets a handler exit again.
  ::on_exit([](int /*status*/, void* /*unused*/) { ORIGINAL(exit)(exit_status); }, nullptr);
  leave_thread(nullptr);
}

}  // namespace viva::preload
