// Uses of the terminal that the kernel does not show: polling for a key, and hiding what is typed.
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>

#include <atomic>

#include "running/preload/parts.hpp"
#include "running/preload/replacing.hpp"

namespace viva::preload {

void found_no_input_on(int descriptor) {
  // Libraries look once or twice after each read. Node's waits are its event loop's.
  constexpr int most_idle_looks = 20;
  if (shared == nullptr || runtime == Runtime::node || !is_terminal(descriptor) ||
      ++std::atomic_ref(shared->reply.polls) <= most_idle_looks)
    return;
  note_interference();
  // The warden sees this wait, and types.
  pollfd input{descriptor, POLLIN, 0};
  if (is_control()) kernel(SYS_ppoll, &input, 1, nullptr, nullptr, 0);
}

REPLACE(int, ioctl, (int descriptor, unsigned long request, int* value)) {
  const int result = ORIGINAL(ioctl)(descriptor, request, value);
  if (result == 0 && request == FIONREAD && *value == 0) found_no_input_on(descriptor);
  return result;
}

/// The usual kbhit() sets this flag for each look, and then reads where it cannot be seen.
REPLACE(int, fcntl, (int descriptor, int command, long value)) {
  if (command == F_SETFL && (value & O_NONBLOCK) != 0) found_no_input_on(descriptor);
  return ORIGINAL(fcntl)(descriptor, command, value);
}

REPLACE(int, fcntl64, (int descriptor, int command, long value)) { return replaced_fcntl(descriptor, command, value); }

REPLACE(int, tcsetattr, (int descriptor, int when, const void* modes)) {
  note_interference();
  return ORIGINAL(tcsetattr)(descriptor, when, modes);
}

REPLACE(char*, getpass, (const char* prompt)) {
  note_interference();
  return ORIGINAL(getpass)(prompt);
}

}  // namespace viva::preload
