#pragma once

#include <chrono>
#include <map>
#include <optional>

#include "base/model/ending.hpp"
#include "base/model/limits.hpp"
#include "running/process/enclosure.hpp"
#include "running/process/process_tree.hpp"

namespace viva {

/// Holds one run's process tree against its limits, by sampling it.
class Meter {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{10};

  Meter(const Limits& limits, const ProcessTree& tree, const Enclosure& enclosure);

  /// Counts the time and the memory of the runtime that the program is a copy of. A copy's memory leaves out what it
  /// has not touched, so this errs on the strict side; a point that is lost is checked in a plain run.
  void charge(const Process& runtime);
  void start_reply();
  /// From now on the limit for each reply applies.
  void note_input() { has_had_input_ = true; }
  /// The time since the last sample was spent waiting for the warden, which is free.
  void excuse_sleep() { is_sleep_excused_ = true; }
  Clock::duration cpu() const { return cpu_; }
  /// The time on a core and asleep since the reply began.
  Clock::duration spent_on_reply() const { return asleep_ + cpu_ - cpu_before_reply_; }
  bool is_due() const { return Clock::now() - last_sample_ >= interval; }
  /// True when the next few samples could find the wall time used up.
  bool is_short_of_time() const;
  /// The resource that is used up, if any. Throws when the machine is too busy for the program to make progress.
  std::optional<Resource> sample(const Reaped& reaped);
  /// The same, for a tree that has just been read.
  std::optional<Resource> sample(const Reaped& reaped, const std::vector<Process>& processes);

 private:
  struct Totals;
  Totals add_up(const std::vector<Process>& processes);
  bool peak_exceeded(const Reaped& reaped) const;
  bool memory_exceeded(const Totals& totals) const;
  bool files_exceeded(const Totals& totals) const;

  Limits limits_;
  const ProcessTree& tree_;
  const Enclosure& enclosure_;
  Clock::time_point last_sample_;
  /// A child whose parent ignores SIGCHLD takes its time to the grave, so each process's own is noted while it lives.
  std::map<pid_t, std::chrono::microseconds> cpu_seen_by_process_;
  std::chrono::microseconds cpu_seen_{};
  Clock::duration cpu_{};
  Clock::duration cpu_before_reply_{};
  Clock::duration asleep_{};
  Clock::duration watched_{};
  bool is_sleep_excused_ = false;
  bool has_had_input_ = false;
};

}  // namespace viva
