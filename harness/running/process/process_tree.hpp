#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/system/descriptor.hpp"
#include "base/system/files.hpp"

namespace viva {

struct Thread {
  pid_t id = 0;
  char state = '?';
  /// Empty where it is the name of its process.
  std::string name;

  bool is_busy() const { return state == 'R' || state == 'D'; }
  bool is_dead() const { return state == 'Z' || state == 'X'; }
  bool operator==(const Thread&) const = default;
};

struct Process {
  pid_t id = 0;
  /// With that of the children that it has reaped.
  std::chrono::microseconds cpu{};
  std::chrono::microseconds own_cpu{};
  /// See `time_on_a_core`. It was read before the states of the threads.
  std::chrono::nanoseconds time_on_a_core{};
  std::uint64_t resident_bytes = 0;
  std::vector<Thread> threads;
};

/// Grows whenever one of the process's threads has run and stopped again. Negative once the process is gone.
std::chrono::nanoseconds time_on_a_core(pid_t process);

/// What the processes that have ended used, and how the first one ended.
struct Reaped {
  std::chrono::microseconds cpu{};
  std::uint64_t peak_resident_bytes = 0;
  std::optional<int> first_status;
};

/// All descendants of this process, which must be a subreaper so that none can leave by being orphaned.
class ProcessTree {
 public:
  /// `proc` is where the matching proc file system is mounted.
  explicit ProcessTree(const fs::path& proc);

  /// Calls `visit` on each, parents first, until it returns false; then so does this.
  bool for_each(const std::function<bool(const Process&)>& visit) const;
  /// The whole tree, or nothing when a thread is busy.
  std::vector<Process> at_rest() const;
  /// Collects those that have ended. False once there is no child left.
  bool reap(pid_t first, Reaped& reaped);
  /// Returns when all are gone. `first` is 0 where there is none.
  void kill_all(pid_t first, Reaped& reaped);

  /// Leaves one child out of the tree. It outlives `kill_all`, unless a program has left other processes behind.
  void spare(pid_t child) { spared_ = child; }
  bool has_spared() const { return spared_ != 0; }
  void kill_spared();

  /// A file below /proc; nothing, with errno set, when it cannot be read.
  std::optional<std::string> read(const std::string& path) const;
  std::vector<pid_t> numbered_entries(const std::string& folder) const;
  int proc() const { return proc_.get(); }

 private:
  pid_t reap_one(pid_t which, pid_t first, Reaped& reaped, int options);
  std::vector<pid_t> own_children() const;
  std::optional<Process> describe(pid_t id) const;
  std::vector<pid_t> children_of(pid_t parent, const std::vector<Thread>& threads) const;

  Descriptor proc_;
  /// The files that have been read in this run, by path. They cost more to open than to read again.
  mutable std::map<std::string, Descriptor> kept_open_;
  /// The `stat` file of the thread that was last seen busy, and so is the likeliest to be busy now.
  mutable std::string last_busy_;
  pid_t self_;
  pid_t spared_ = 0;
  bool lists_children_;
};

}  // namespace viva
