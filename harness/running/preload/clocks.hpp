#pragma once

#include <ctime>

#include "running/preload/replacing.hpp"

namespace viva::preload {

/// Longer spans are cut to this, so that sums cannot overflow.
constexpr Nanoseconds longest_span = 10'000 * day;

Nanoseconds in_nanoseconds(const timespec& time);
timespec as_timespec(Nanoseconds time);
bool is_valid(const timespec* time);

/// The supplied time since the run began.
Nanoseconds elapsed();
/// Moves it on by one reading, and gives it.
Nanoseconds tick();
/// The time since the run began that the program's clocks show. Only in a control is that not `elapsed`.
Nanoseconds shown();
/// The same, as the program reads it, which takes a tick.
Nanoseconds read_clock();
/// Never turns the clock back.
void advance_to(Nanoseconds moment);
Nanoseconds real_time(clockid_t clock);
/// How long it is until this thread will read `deadline` on that clock.
Nanoseconds time_until(clockid_t clock, const timespec& deadline);

/// A condition variable or timer does not tell which clock it was made for, but the two are decades apart.
clockid_t likely_clock_of(const timespec& deadline);

/// From now on the run has alarms, and its clock is never slower than the real one.
void keep_pace_with_real_time();
/// With alarms, and at the real pace.
bool sleeps_are_real();

/// False for the threads that a JVM or Node keeps for itself, whose waits do not move the clock.
bool follows_supplied_clock();
/// Marks this thread as one of the program's, as `read_clock` also does.
void follow_supplied_clock();
/// What `time` last gave in this process; 0 if it was never asked.
std::time_t last_second_told();
/// The seconds from the date of the run's case to that one. The first that is asked about is the same in a control.
std::int64_t seconds_until_last_told();

}  // namespace viva::preload
