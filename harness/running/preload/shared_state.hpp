#pragma once

#include <array>
#include <cstdint>

#include "base/model/circumstances.hpp"

/// The library that programs are started with, which answers their questions about chance and time.
namespace viva::preload {

using Nanoseconds = std::int64_t;
using Pace = Circumstances::Pace;
constexpr Nanoseconds microsecond = 1000;
constexpr Nanoseconds millisecond = 1000 * microsecond;
constexpr Nanoseconds second = 1000 * millisecond;
constexpr Nanoseconds day = 86'400 * second;
constexpr Nanoseconds as_good_as_never = 30 * day;

/// Holds the path of the file with the SharedState.
constexpr const char* state_variable = "VIVA_STATE";

/// SplitMix64: numbers for different seeds or indices are unrelated, however close those are.
constexpr std::uint64_t number_from(std::uint32_t seed, std::uint64_t index) {
  std::uint64_t bits = ((std::uint64_t{seed} << 32U) + index + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31U);
}

/// A thread that waits for a moment to come.
struct Sleeper {
  enum State : std::uint32_t {
    vacant,
    taken,
    /// Waits on this word until the warden makes it `due`.
    asleep,
    due,
    /// Waits for something else, with a real timeout that the warden cannot shorten.
    in_real_wait,
  };
  State state;
  std::int32_t thread;
  Nanoseconds until;
};

/// A file that the warden writes before a run, and that all processes of the run map.
struct SharedState {
  std::uint32_t seed;
  /// What the calendar's clock and the monotonic one show when `elapsed` is 0.
  Nanoseconds date_origin;
  Nanoseconds uptime_origin;
  /// How much of both is Circumstances::later_by.
  Nanoseconds later_by;
  /// What one reading of a clock takes.
  Nanoseconds tick;
  Nanoseconds wall_limit;
  Pace pace;
  /// The real date before the run's files were laid out. Those that are younger get supplied times.
  Nanoseconds files_since;
  /// The first process is to park; see copy_order.hpp.
  bool parks;

  std::int32_t first_process;
  std::uint64_t draws;
  Nanoseconds elapsed;
  /// The ticks alone, which serve as processor time.
  Nanoseconds ticked;
  /// The real monotonic clock less `elapsed`, from when a program set an alarm; 0 before that.
  Nanoseconds real_origin;
  /// In a control, the real monotonic clock when the program first read a clock, less the time that typing has taken.
  Nanoseconds running_since;
  /// See Interference.
  std::uint8_t was_felt;
  std::array<char, 96> denial;

  /// Since the last input.
  struct Reply {
    std::uint64_t number;
    Nanoseconds began;
    std::int64_t readings;
    /// Weighted by what they really cost.
    std::int64_t sleeps;
    /// Looks at the terminal that found no input.
    std::int64_t polls;
  } reply;

  /// How often a thread has joined or left the sleepers.
  std::uint64_t changes;
  std::array<Sleeper, 250> sleepers;

  /// True when a sleep until then shows that the program will never be done. It would also have passed the wall
  /// limit if its sleeps had been real.
  bool is_endless(Nanoseconds until) const {
    const Nanoseconds span = until - reply.began;
    return span > wall_limit && (reply.sleeps > 10'000 || span > as_good_as_never);
  }
};

}  // namespace viva::preload
