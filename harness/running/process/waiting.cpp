#include "running/process/waiting.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <sstream>

namespace viva {
namespace {

using std::chrono::milliseconds;

/// Nobody waits this long for anything but a person.
constexpr milliseconds as_good_as_forever{5000};
constexpr std::size_t most_watched = 1024;

/// Reads what one blocked thread is waiting for out of /proc.
class BlockedCall {
 public:
  enum class Kind { other, running, hidden, sleep, timed_lock, read, watch, event_loop };

  BlockedCall(const ProcessTree& tree, const Terminal& terminal, pid_t process, pid_t thread)
      : tree_(tree), terminal_(terminal), folder_(fmt::format("{}/task/{}/", process, thread)) {
    const auto text = tree.read(folder_ + "syscall");
    if (!text || text->empty()) {
      // A thread that has just ended is no sign that the kernel hides anything.
      kind_ = tree.read(folder_ + "stat") ? Kind::hidden : Kind::running;
    } else if (text->starts_with("running")) {
      kind_ = Kind::running;
    } else {
      char* rest = nullptr;
      const long number = std::strtol(text->c_str(), &rest, 10);
      for (auto& argument : arguments_) argument = std::strtoull(rest, &rest, 16);
      kind_ = classify(number);
    }
  }

  Kind kind() const { return kind_; }
  milliseconds timeout() const { return timeout_; }

 private:
  Kind classify(long number) {
    switch (number) {
      case SYS_read:
      case SYS_readv:
      case SYS_preadv2:
      case SYS_splice:
        return is_terminal(arguments_[0]) ? Kind::read : Kind::other;
      case SYS_sendfile:
        return is_terminal(arguments_[1]) ? Kind::read : Kind::other;
      case SYS_nanosleep:
      case SYS_clock_nanosleep:
        return Kind::sleep;
      case SYS_futex:
        return arguments_[3] != 0 ? Kind::timed_lock : Kind::other;
      case SYS_pselect6:
        // Python before 3.11 sleeps in a select of no descriptors.
        if (arguments_[0] == 0) return Kind::sleep;
        return watch(select_watches_terminal(), timeout_at(arguments_[4], 1'000'000), Kind::watch);
      case SYS_ppoll:
        return watch(poll_watches_terminal(), timeout_at(arguments_[2], 1'000'000), Kind::watch);
      case SYS_epoll_pwait2:
        return watch(epoll_watches_terminal(arguments_[0]), timeout_at(arguments_[3], 1'000'000), Kind::event_loop);
#ifdef SYS_select
      case SYS_select:
        if (arguments_[0] == 0) return Kind::sleep;
        return watch(select_watches_terminal(), timeout_at(arguments_[4], 1'000), Kind::watch);
      case SYS_poll:
        return watch(poll_watches_terminal(), timeout_in(arguments_[2]), Kind::watch);
      case SYS_epoll_wait:
#endif
      case SYS_epoll_pwait:
        return watch(epoll_watches_terminal(arguments_[0]), timeout_in(arguments_[3]), Kind::event_loop);
      default:
        return Kind::other;
    }
  }

  Kind watch(bool watches_terminal, milliseconds timeout, Kind if_timed) {
    if (!watches_terminal) return Kind::other;
    timeout_ = timeout;
    return timeout >= as_good_as_forever ? Kind::read : if_timed;
  }

  static milliseconds timeout_in(std::uint64_t argument) {
    const auto timeout = static_cast<int>(argument);
    return timeout < 0 ? as_good_as_forever : milliseconds(timeout);
  }

  /// Reads a timespec or a timeval.
  milliseconds timeout_at(std::uint64_t address, long parts_per_millisecond) const {
    const auto time = memory<long>(address, 2);
    if (time.empty() || time[0] > as_good_as_forever.count()) return as_good_as_forever;
    return milliseconds(time[0] * 1000 + time[1] / parts_per_millisecond);
  }

  template <typename Item>
  std::vector<Item> memory(std::uint64_t address, std::size_t count) const {
    if (address == 0) return {};
    const Descriptor file(::openat(tree_.proc(), (folder_ + "mem").c_str(), O_RDONLY | O_CLOEXEC));
    std::vector<Item> items(std::min(count, most_watched));
    const std::size_t size = items.size() * sizeof(Item);
    if (::pread(file.get(), items.data(), size, static_cast<off_t>(address)) != static_cast<ssize_t>(size)) return {};
    return items;
  }

  bool is_terminal(std::uint64_t descriptor) const {
    struct stat status{};
    const std::string link = fmt::format("{}fd/{}", folder_, static_cast<int>(descriptor));
    return ::fstatat(tree_.proc(), link.c_str(), &status, 0) == 0 && S_ISCHR(status.st_mode) &&
           terminal_.is_device(status.st_rdev);
  }

  bool select_watches_terminal() const {
    const std::size_t count = std::min<std::size_t>(static_cast<unsigned>(arguments_[0]), most_watched);
    const auto bits = memory<std::uint8_t>(arguments_[1], (count + 7) / 8);
    for (std::size_t descriptor = 0; descriptor < count && !bits.empty(); ++descriptor) {
      if ((bits[descriptor / 8] & (1U << (descriptor % 8))) != 0 && is_terminal(descriptor)) return true;
    }
    return false;
  }

  bool poll_watches_terminal() const {
    return std::ranges::any_of(memory<pollfd>(arguments_[0], arguments_[1]), [&](const pollfd& entry) {
      return (entry.events & (POLLIN | POLLRDNORM)) != 0 && is_terminal(static_cast<std::uint64_t>(entry.fd));
    });
  }

  bool epoll_watches_terminal(std::uint64_t descriptor) const {
    std::istringstream words(
        tree_.read(fmt::format("{}fdinfo/{}", folder_, static_cast<int>(descriptor))).value_or(""));
    for (std::string word; words >> word;) {
      std::uint64_t watched = 0;
      unsigned events = 0;
      if (word == "tfd:" && words >> std::dec >> watched >> word >> std::hex >> events && (events & EPOLLIN) != 0 &&
          is_terminal(watched)) {
        return true;
      }
    }
    return false;
  }

  const ProcessTree& tree_;
  const Terminal& terminal_;
  std::string folder_;
  std::array<std::uint64_t, 6> arguments_{};
  milliseconds timeout_{};
  Kind kind_ = Kind::other;
};

struct BlockedThread {
  pid_t process;
  Thread thread;
};

std::vector<BlockedThread> blocked_threads_of(const std::vector<Process>& processes) {
  std::vector<BlockedThread> blocked_threads;
  for (const Process& process : processes) {
    for (const Thread& thread : process.threads) {
      if (!thread.is_dead()) blocked_threads.push_back({process.id, thread});
    }
  }
  return blocked_threads;
}

/// Threads are read one by one, so one may have woken another meanwhile. The waker has then been on a core.
bool has_stirred(const ProcessTree& tree, const std::vector<Process>& before, bool calls_are_hidden) {
  // Reading a thread's call waits until it has left its core, so its time is up to date.
  if (before.size() == 1 && !calls_are_hidden) return time_on_a_core(before[0].id) != before[0].time_on_a_core;
  return !std::ranges::equal(before, tree.at_rest(), [](const Process& one, const Process& other) {
    return one.id == other.id && one.threads == other.threads && one.time_on_a_core == other.time_on_a_core;
  });
}

/// Java sleeps on a lock with a timeout, as runtimes' own threads do all the time. Only the names tell them apart.
bool is_housekeeping(const Thread& thread, const std::vector<BlockedThread>& all) {
  // A JVM that is ending stops its periodic thread, then pauses for any thread that is still in a read.
  if (thread.name == "VM Thread") {
    return std::ranges::any_of(all,
                               [](const BlockedThread& each) { return each.thread.name.starts_with("VM Periodic"); });
  }
  return !thread.name.empty() && !thread.name.starts_with("Thread-") && !thread.name.starts_with("Timer-");
}

}  // namespace

Sighting look_at(const ProcessTree& tree, const Terminal& terminal) {
  using Kind = BlockedCall::Kind;
  Sighting sighting{.activity = Activity::resting, .processes = tree.at_rest()};
  const std::vector<BlockedThread> blocked_threads = blocked_threads_of(sighting.processes);
  std::vector<Kind> kinds;
  if (blocked_threads.empty()) return {};
  for (const BlockedThread& blocked : blocked_threads) {
    // A stopped thread may show a read, but would take no input.
    if (blocked.thread.state != 'S') continue;
    const BlockedCall call(tree, terminal, blocked.process, blocked.thread.id);
    if (call.kind() == Kind::running) return {};
    if (call.kind() == Kind::event_loop) sighting.event_loop_timer = call.timeout();
    const bool sleeps = call.kind() == Kind::timed_lock && !is_housekeeping(blocked.thread, blocked_threads);
    kinds.push_back(sleeps ? Kind::sleep : call.kind());
  }
  const auto seen = [&](Kind kind) { return std::ranges::find(kinds, kind) != kinds.end(); };
  if (seen(Kind::read)) {
    sighting.activity = seen(Kind::sleep) ? Activity::asking_beside_a_timer : Activity::asking;
  } else if (seen(Kind::watch) || seen(Kind::event_loop)) {
    sighting.activity = Activity::watching_with_timeout;
  } else if (seen(Kind::hidden)) {
    sighting.activity = Activity::hidden;
  }
  if (has_stirred(tree, sighting.processes, seen(Kind::hidden))) return {};
  return sighting;
}

}  // namespace viva
