#pragma once

#include <chrono>
#include <compare>
#include <cstdint>

namespace viva {

/// The chance and the time that Viva supplies to a run, so that it repeats.
struct Circumstances {
  enum class Clock {
    /// A fixed moment, moved by the seed.
    usual,
    /// `start`.
    set,
    real,
  };
  /// How time passes. Under any but the first, the run is a control: it meets a terminal as a person's is set, and
  /// each input takes a second to type.
  enum class Pace : std::uint8_t {
    /// The clock stands still, and sleeps are skipped.
    supplied,
    /// The clock runs, and sleeps are skipped.
    running_clock,
    /// The clock runs, and sleeps are real.
    real,
  };

  /// Decides every random number that the program draws.
  std::uint32_t seed = 1;
  Clock clock = Clock::usual;
  std::chrono::sys_seconds start{};
  Pace pace = Pace::supplied;
  /// Moves all clocks. That changes the numbers of a generator which is seeded from one, and no time that is measured.
  std::chrono::milliseconds later_by{};

  auto operator<=>(const Circumstances&) const = default;
};

}  // namespace viva
