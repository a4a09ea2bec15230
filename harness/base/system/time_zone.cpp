#include "base/system/time_zone.hpp"

#include <absl/time/time.h>

#include <stdexcept>

namespace viva {
namespace {

absl::TimeZone loaded(const TimeZone& zone) {
  absl::TimeZone found = absl::FixedTimeZone(static_cast<int>(zone.offset.count()));
  if (!zone.name.empty() && !absl::LoadTimeZone(zone.name, &found))
    throw std::runtime_error("this machine does not know the time zone " + zone.name + ". Install the package tzdata.");
  return found;
}

}  // namespace

bool TimeZone::exists() const {
  absl::TimeZone found;
  // The library would also open any file, and "localtime" differs from machine to machine.
  return name.find_first_of(".:") == std::string::npos && !name.starts_with('/') && name != "localtime" &&
         absl::LoadTimeZone(name, &found);
}

std::chrono::seconds TimeZone::offset_at(std::time_t moment) const {
  return std::chrono::seconds(loaded(*this).At(absl::FromTimeT(moment)).offset);
}

std::time_t TimeZone::first_moment_of(std::time_t reading) const {
  return absl::ToTimeT(absl::FromCivil(absl::CivilSecond() + reading, loaded(*this)));
}

std::string utc_text(std::time_t moment) {
  return absl::FormatTime("%Y-%m-%dT%H:%M:%SZ", absl::FromTimeT(moment), absl::UTCTimeZone());
}

}  // namespace viva
