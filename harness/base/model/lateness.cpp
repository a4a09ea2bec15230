#include "base/model/lateness.hpp"

#include <algorithm>
#include <cmath>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"

namespace viva {

std::optional<std::size_t> Lateness::days_after(ExtraTime extension) const {
  using namespace std::chrono;
  if (!past_due) return std::nullopt;
  const seconds beyond = *past_due - extension.length - grace;
  if ((!extension.is_in_days && beyond.count() <= 0) || (beyond + clock_change).count() <= 0) return 0;
  return static_cast<std::size_t>(ceil<days>(beyond + clock_change).count());
}

std::optional<Lateness> lateness_of(const HandIn& hand_in, std::optional<std::chrono::system_clock::time_point> due,
                                    const TimeZone& zone) {
  using std::chrono::seconds;
  if (hand_in.time && due) {
    std::time_t deadline = std::chrono::system_clock::to_time_t(*due);
    if (hand_in.extended_to) deadline = std::max(deadline, hand_in.extended_to->moment_in(zone));
    // Students are shown minutes, so 23:59:30 is in time for 23:59.
    const std::time_t came = std::max(hand_in.time->moment_in(zone) / 60 * 60, deadline);
    return Lateness{.past_due = seconds(came - deadline),
                    .clock_change = zone.offset_at(came) - zone.offset_at(deadline)};
  }
  if (!hand_in.is_late) return std::nullopt;
  return *hand_in.is_late ? Lateness{} : Lateness{seconds(0)};
}

std::string ExtraTime::text() const {
  using std::chrono::days;
  using std::chrono::hours;
  if (is_in_days) return std::to_string(length / days(1)) + "d";
  if (length == length / hours(1) * hours(1)) return std::to_string(length / hours(1)) + "h";
  return std::to_string(length.count()) + "min";
}

std::optional<ExtraTime> parse_extra_time(const std::string& text) {
  static const Regex form(R"((\d{1,7}(?:\.\d+)?)\pZ*(?:(d|days?)|(h|hours?)|min|minutes?))");
  const auto parts = form.groups(ascii_lower(trim(text)));
  if (parts.empty()) return std::nullopt;
  const int unit = !parts[1].empty() ? 24 * 60 : !parts[2].empty() ? 60 : 1;
  const long minutes = std::lround(parse_number(parts[0]).value_or(0) * unit);
  return ExtraTime{std::chrono::minutes(minutes), !parts[1].empty() && minutes > 0 && minutes % unit == 0};
}

}  // namespace viva
