#pragma once

#include <chrono>
#include <optional>

#include "base/model/interference.hpp"
#include "base/system/descriptor.hpp"
#include "running/preload/shared_state.hpp"
#include "running/process/waiting.hpp"

namespace viva {

/// The warden's side of the supplied clock. A thread that is not alone cannot skip its own sleep, since another might
/// have acted first. It waits until the whole tree is at rest, and the one that is due first is then woken from here.
class Timekeeper {
 public:
  /// `state_file` holds a preload::SharedState, and must stay open.
  explicit Timekeeper(const Descriptor& state_file);
  Timekeeper(const Timekeeper&) = delete;
  Timekeeper& operator=(const Timekeeper&) = delete;
  ~Timekeeper();

  /// Call before typing.
  void start_reply();
  /// Call before each look at the tree.
  bool has_sleepers();
  /// As of that call.
  bool has_a_wait_within(std::chrono::nanoseconds span) const;

  /// What the preloaded library has noted.
  Interference interference();

  /// What the run has done so far.
  struct Record {
    std::uint64_t printed;
    std::chrono::nanoseconds cpu;
    /// How long a silence may last, beside a thread that reads, before it counts as asking.
    std::chrono::nanoseconds patience;
  };
  enum class Step { none, look_again, woke_a_sleeper, stopped_for_input, endless };
  Step step(const Sighting& sighting, const Record& record);

 private:
  using Nanoseconds = preload::Nanoseconds;

  void read_state();
  std::optional<std::size_t> first_due(const Sighting& sighting);
  bool may_be_reading(const Sighting& sighting) const;
  bool is_overdue(Nanoseconds until, const Record& record) const;
  bool must_wait_for_input(Nanoseconds until, const Record& record);
  void set_state(std::size_t sleeper, preload::Sleeper::State state) const;

  int file_;
  /// Never touched, since a program could cut the file short. It only gives the kernel an address to wake.
  preload::SharedState* mapped_;
  preload::SharedState state_{};

  /// The supplied clock and the processor time when no sleeper was last being kept waiting.
  Nanoseconds clock_at_rest_ = 0;
  std::chrono::nanoseconds cpu_at_rest_{};

  struct BesideReader {
    Nanoseconds since;
    Nanoseconds silent_since;
    std::uint64_t printed;
  };
  std::optional<BesideReader> beside_reader_;
};

}  // namespace viva
