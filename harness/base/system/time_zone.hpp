#pragma once

#include <chrono>
#include <ctime>
#include <string>

namespace viva {

/// A zone of the machine's database, such as Europe/Berlin; or, without a name, a fixed offset from UTC.
struct TimeZone {
  std::string name;
  std::chrono::seconds offset{};

  bool exists() const;
  /// These two throw for a zone that does not exist.
  std::chrono::seconds offset_at(std::time_t moment) const;
  /// `reading` is what a clock there shows, counted as if in UTC. It may show that twice, or skip it.
  std::time_t first_moment_of(std::time_t reading) const;
};

/// As in 2030-05-17T21:59:00Z.
std::string utc_text(std::time_t moment);

}  // namespace viva
