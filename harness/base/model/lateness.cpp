#include "base/model/lateness.hpp"

#include <algorithm>

namespace viva {

std::optional<Lateness> lateness_of(const HandIn& hand_in, std::optional<std::chrono::system_clock::time_point> due,
                                    std::chrono::seconds zone) {
  using std::chrono::seconds;
  if (hand_in.time && due) {
    const auto in_utc = [&](WrittenTime time) { return seconds(time.seconds) - (time.has_zone ? seconds(0) : zone); };
    seconds deadline(std::chrono::system_clock::to_time_t(*due));
    if (hand_in.extended_to) deadline = std::max(deadline, in_utc(*hand_in.extended_to));
    // Students are shown minutes, so 23:59:30 is in time for 23:59.
    const seconds came = std::chrono::floor<std::chrono::minutes>(in_utc(*hand_in.time));
    return Lateness{std::max(came - deadline, seconds(0))};
  }
  if (!hand_in.is_late) return std::nullopt;
  return *hand_in.is_late ? Lateness{} : Lateness{seconds(0)};
}

std::string format_extension(std::chrono::minutes extension) {
  using std::chrono::days;
  using std::chrono::hours;
  if (extension == extension / days(1) * days(1)) return std::to_string(extension / days(1)) + "d";
  if (extension == extension / hours(1) * hours(1)) return std::to_string(extension / hours(1)) + "h";
  return std::to_string(extension.count()) + "min";
}

}  // namespace viva
