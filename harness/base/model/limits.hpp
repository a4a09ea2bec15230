#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <string>

namespace viva {

constexpr std::uint64_t kilobyte = 1024;
constexpr std::uint64_t megabyte = 1024 * kilobyte;
constexpr std::uint64_t gigabyte = 1024 * megabyte;

/// What one run may use, its whole process tree counted.
struct Limits {
  std::chrono::milliseconds cpu{2000};
  /// For each reply: time asleep plus time on a core. Waiting for a core or for Viva is free.
  std::chrono::milliseconds wall{6000};
  /// The processor time for the reply to each input; 0 for no such limit. What comes before the first input is free.
  std::chrono::milliseconds reply{0};
  std::uint64_t memory = 256 * megabyte;
  std::uint64_t output = megabyte;
  /// All that the program writes to files.
  std::uint64_t files = 16 * megabyte;
  std::uint64_t processes = 32;
  /// Of the main thread.
  std::uint64_t stack = 8 * megabyte;
  /// Where `cpu` is so many times what the reference takes; otherwise 0. That time is 0 until it is measured.
  std::uint64_t times_reference = 0;
  std::chrono::milliseconds reference_cpu{0};

  bool awaits_reference() const { return times_reference > 0 && reference_cpu.count() == 0; }
  bool is_relative() const { return reference_cpu.count() > 0; }
  /// Sets `cpu`, and raises `wall` by as much: a program that may compute must not be stopped by the clock instead.
  void set_cpu(std::chrono::milliseconds time);
  void set_reference_cpu(std::chrono::milliseconds time);
  /// Runtimes start threads of their own, more on larger machines.
  std::uint64_t threads() const { return 256 + processes; }
  auto operator<=>(const Limits&) const = default;
};

constexpr Limits default_build_limits{.cpu = std::chrono::seconds{30},
                                      .wall = std::chrono::seconds{45},
                                      .memory = gigabyte,
                                      .output = 4 * megabyte,
                                      .files = 256 * megabyte,
                                      .processes = 64};

/// Equal for equal limits.
std::string to_key(const Limits& limits);

/// "2 s", "500 ms".
std::string format_duration(std::chrono::milliseconds duration);
/// "256 MB", "10 KB", "100 bytes".
std::string format_size(std::uint64_t bytes);

}  // namespace viva
