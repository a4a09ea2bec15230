#pragma once

#include <chrono>
#include <optional>

#include "model/ending.hpp"
#include "model/limits.hpp"
#include "process/enclosure.hpp"
#include "process/process_tree.hpp"

namespace viva {

/// Holds one run's process tree against its limits, by sampling it.
class Meter {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{10};

  Meter(const Limits& limits, const ProcessTree& tree, const Enclosure& enclosure);

  void start_reply();
  bool is_due() const { return Clock::now() - last_sample_ >= interval; }
  /// The resource that is used up, if any. Throws when the machine is too busy for the program to make progress.
  std::optional<Resource> sample(const Reaped& reaped);

 private:
  struct Totals;
  Totals add_up() const;
  bool memory_exceeded(const Totals& totals) const;
  bool files_exceeded(const Totals& totals) const;

  const Limits& limits_;
  const ProcessTree& tree_;
  const Enclosure& enclosure_;
  Clock::time_point last_sample_;
  Clock::duration cpu_{};
  Clock::duration cpu_before_reply_{};
  Clock::duration asleep_{};
  Clock::duration watched_{};
};

}  // namespace viva
