#pragma once

#include <chrono>
#include <ctime>
#include <optional>
#include <string>

#include "base/system/time_zone.hpp"

/// When work came, and what that costs. Nothing here reads the clock, since a class is graded again weeks later.
namespace viva {

/// Points, or per cent of the lab's maximum.
struct Amount {
  double value = 0;
  bool is_percent = false;

  double points_of(double maximum) const { return is_percent ? value * maximum / 100 : value; }
  bool operator==(const Amount&) const = default;
};

/// The lab's `late`.
struct LatePolicy {
  Amount per_day;
  Amount at_most{100, true};
  /// Is added to the due time, and so to the end of each day after it.
  std::chrono::minutes grace{};
};

/// A time as a course system writes it.
struct WrittenTime {
  /// Without a zone, the clock's reading is taken as if it were in UTC.
  std::time_t seconds = 0;
  bool has_zone = false;
  /// That zone's, from UTC.
  std::chrono::seconds offset{};

  /// One without a zone is read in this one.
  std::time_t moment_in(const TimeZone& zone) const { return has_zone ? seconds : zone.first_moment_of(seconds); }
};

/// Reads "2030-10-04 09:15", which may have seconds, AM or PM and a zone, or "Friday, 4 October 2030, 9:15 AM" in any
/// language whose rosters Viva knows. Nothing for all else: 04/10/2030 could be either of two days.
std::optional<WrittenTime> read_written_time(const std::string& text);

/// What a download or a roster says about when a submission came.
struct HandIn {
  std::optional<WrittenTime> time;
  /// The end of an extension that was granted in the course system.
  std::optional<WrittenTime> extended_to;
  /// The system's own word, which counts only where the time cannot.
  std::optional<bool> is_late;
};

/// Days are those of the calendar, and hours and minutes are real ones, whatever the clocks did.
struct ExtraTime {
  std::chrono::minutes length{};
  bool is_in_days = false;

  /// "2d", "36h" or "90min", as a marks file has it.
  std::string text() const;
};

/// Reads that text, and also "36 hours".
std::optional<ExtraTime> parse_extra_time(const std::string& text);

struct Lateness {
  /// Before any extension of the marks file, and 0 for work on time. Absent when only "late" is known.
  std::optional<std::chrono::seconds> past_due;
  /// In points. Absent while it is left to the instructor.
  std::optional<double> penalty = 0;
  /// How far the clocks were put forward between the due time and the hand-in.
  std::chrono::seconds clock_change{};
  std::chrono::minutes grace{};

  /// Each calendar day that has begun since the due time, the grace and this extension.
  std::optional<std::size_t> days_after(ExtraTime extension) const;
};

/// Nothing when there is no telling. A time without a zone is read in `zone`.
std::optional<Lateness> lateness_of(const HandIn& hand_in, std::optional<std::chrono::system_clock::time_point> due,
                                    const TimeZone& zone);

}  // namespace viva
