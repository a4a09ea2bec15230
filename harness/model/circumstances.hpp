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
  /// Decides every random number that the program draws.
  std::uint32_t seed = 1;
  Clock clock = Clock::usual;
  std::chrono::sys_seconds start{};

  auto operator<=>(const Circumstances&) const = default;
};

}  // namespace viva
