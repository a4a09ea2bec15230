#pragma once

#include <chrono>
#include <ctime>
#include <optional>
#include <string>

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
};

/// A time as a course system writes it.
struct WrittenTime {
  /// Without a zone, the clock's reading is taken as if it were in UTC.
  std::time_t seconds = 0;
  bool has_zone = false;
};

/// What a download or a roster says about when a submission came.
struct HandIn {
  std::optional<WrittenTime> time;
  /// The end of an extension that was granted in the course system.
  std::optional<WrittenTime> extended_to;
  /// The system's own word, which counts only where the time cannot.
  std::optional<bool> is_late;
};

struct Lateness {
  /// Before any extension of the marks file, and 0 for work on time. Absent when only "late" is known.
  std::optional<std::chrono::seconds> past_due;
  /// In points. Absent while it is left to the instructor.
  std::optional<double> penalty = 0;
};

/// Nothing when there is no telling. A time without a zone is read in `zone`, which is the offset from UTC.
std::optional<Lateness> lateness_of(const HandIn& hand_in, std::optional<std::chrono::system_clock::time_point> due,
                                    std::chrono::seconds zone);

/// "2d", "36h" or "90min", as a marks file has it.
std::string format_extension(std::chrono::minutes extension);

}  // namespace viva
