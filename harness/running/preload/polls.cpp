// Waits for descriptors, with a timeout. One that nothing could end early is a sleep.
#include <poll.h>
#include <sys/epoll.h>
#include <sys/select.h>

#include <algorithm>

#include "running/preload/parts.hpp"
#include "running/preload/sleeps.hpp"

namespace viva::preload {
namespace {

std::atomic<bool> has_watched_terminal;

/// `wait` gives the number of descriptors that are ready.
template <typename Wait>
int watch_for(Nanoseconds span, bool watches_nothing, Wait wait) {
  if (span <= 0 || !follows_supplied_clock()) return wait();
  if (watches_nothing && runtime == Runtime::plain) return with_errno(sleep_for(span) == 0 ? 0 : EINTR);
  int ready = 0;
  wait_really(std::min(span, longest_span), [&] { return (ready = wait()) == 0; });
  return ready;
}

Nanoseconds span_of(const timespec* timeout) { return is_valid(timeout) ? in_nanoseconds(*timeout) : 0; }

}  // namespace

REPLACE(int, select, (int count, fd_set* in, fd_set* out, fd_set* odd, timeval* timeout)) {
  const Nanoseconds span = timeout != nullptr ? in_nanoseconds({timeout->tv_sec, timeout->tv_usec * microsecond}) : 0;
  const bool watches_nothing = count == 0 || (in == nullptr && out == nullptr && odd == nullptr);
  const bool only_looks = span == 0 && count > 0 && in != nullptr && FD_ISSET(STDIN_FILENO, in);
  const int ready = watch_for(span, watches_nothing, [&] { return ORIGINAL(select)(count, in, out, odd, timeout); });
  if (ready == 0 && only_looks) found_no_input_on(STDIN_FILENO);
  if (ready == 0 && timeout != nullptr) *timeout = {};
  return ready;
}

REPLACE(int, pselect,
        (int count, fd_set* in, fd_set* out, fd_set* odd, const timespec* timeout, const sigset_t* mask)) {
  return watch_for(span_of(timeout), count == 0 && mask == nullptr,
                   [&] { return ORIGINAL(pselect)(count, in, out, odd, timeout, mask); });
}

REPLACE(int, poll, (pollfd * watched, nfds_t count, int timeout)) {
  const int ready =
      watch_for(timeout * millisecond, count == 0, [&] { return ORIGINAL(poll)(watched, count, timeout); });
  if (ready == 0 && timeout == 0 && count > 0) found_no_input_on(watched->fd);
  return ready;
}

REPLACE(int, ppoll, (pollfd * watched, nfds_t count, const timespec* timeout, const sigset_t* mask)) {
  return watch_for(span_of(timeout), count == 0 && mask == nullptr,
                   [&] { return ORIGINAL(ppoll)(watched, count, timeout, mask); });
}

REPLACE(int, epoll_ctl, (int set, int operation, int descriptor, epoll_event* event)) {
  if (is_terminal(descriptor)) has_watched_terminal = true;
  return ORIGINAL(epoll_ctl)(set, operation, descriptor, event);
}

REPLACE(int, epoll_pwait, (int set, epoll_event* events, int room, int timeout, const sigset_t* mask)) {
  const auto wait = [&](int milliseconds) { return ORIGINAL(epoll_pwait)(set, events, room, milliseconds, mask); };
  // An event loop, such as that of Python's asyncio, always watches some descriptor of its own.
  const bool only_sleeps =
      timeout > 0 && supplies_everything() && !has_watched_terminal && !sleeps_are_real() && is_alone();
  if (only_sleeps || (timeout > 0 && is_main_thread_of_node())) {
    if (const int ready = wait(0); ready != 0) return ready;
  }
  if (timeout > 0 && node_only_sleeps_in_real_time()) {
    // By way of the set's own descriptor, so that the warden does not see the terminal being watched.
    pollfd whole_set{set, POLLIN, 0};
    const int ready = replaced_poll(&whole_set, 1, timeout);
    return ready > 0 ? wait(0) : ready;
  }
  if (is_main_thread_of_node()) timeout = real_timeout_for_node(timeout);
  return watch_for(timeout * millisecond, only_sleeps, [&] { return wait(timeout); });
}

REPLACE(int, epoll_wait, (int set, epoll_event* events, int room, int timeout)) {
  return replaced_epoll_pwait(set, events, room, timeout, nullptr);
}

}  // namespace viva::preload
