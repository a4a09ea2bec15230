// The clocks stand still, but for sleeps and a tick at each reading. In a control they run, from the first reading on,
// so that a generator which is seeded by that reading draws the same numbers.
#include "running/preload/clocks.hpp"

#include <sys/resource.h>
#include <sys/time.h>
#include <sys/times.h>

#include <algorithm>
#include <cstdlib>

#include "running/preload/parts.hpp"

namespace viva::preload {
namespace {

thread_local bool is_thread_of_the_program = false;
std::atomic<std::time_t> second_told;
/// What it would have been if the clock had not been running.
std::atomic<std::time_t> supplied_second;

bool has_alarms() { return std::atomic_ref(shared->real_origin) != 0; }

bool is_calendar(clockid_t clock) {
  return clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE || clock == CLOCK_TAI;
}

/// Negative ids name the clock of a particular process or thread.
bool is_processor_time(clockid_t clock) {
  return clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID || clock < 0;
}

Nanoseconds read_processor_time() {
  read_clock();
  const Nanoseconds ticked = std::atomic_ref(shared->ticked);
  if (!is_control()) return ticked;
  static constinit std::atomic<Nanoseconds> lead;
  const Nanoseconds computed = real_time(CLOCK_PROCESS_CPUTIME_ID);
  // A forked process starts from nothing again.
  if (lead == 0 || lead > computed) lead = computed - ticked;
  return computed - lead;
}

Nanoseconds read_date() {
  const Nanoseconds date = shared->date_origin + read_clock();
  second_told = date / second;
  supplied_second = (shared->date_origin + elapsed()) / second;
  return date;
}

timeval as_timeval(Nanoseconds time) {
  const timespec exact = as_timespec(time);
  return {exact.tv_sec, exact.tv_nsec / microsecond};
}

/// What a clock shows to this thread, without a tick.
Nanoseconds glance_at(clockid_t clock) {
  if (shared == nullptr || runtime == Runtime::java) return real_time(clock);
  if (is_calendar(clock)) return shared->date_origin + shown();
  if (runtime == Runtime::node) return is_processor_time(clock) ? real_time(clock) : uptime_for_node(clock);
  return is_processor_time(clock) ? std::atomic_ref(shared->ticked).load() : shared->uptime_origin + shown();
}

}  // namespace

Nanoseconds in_nanoseconds(const timespec& time) {
  constexpr std::time_t most_seconds = INT64_MAX / second - longest_span / second;
  return std::clamp(time.tv_sec, -most_seconds, most_seconds) * second + time.tv_nsec;
}

timespec as_timespec(Nanoseconds time) {
  const Nanoseconds fraction = (time % second + second) % second;
  return {(time - fraction) / second, fraction};
}

bool is_valid(const timespec* time) {
  return time != nullptr && time->tv_sec >= 0 && time->tv_nsec >= 0 && time->tv_nsec < second;
}

Nanoseconds elapsed() { return std::atomic_ref(shared->elapsed); }

Nanoseconds tick() {
  is_thread_of_the_program = true;
  if (has_alarms() && !is_control()) advance_to(real_time(CLOCK_MONOTONIC) - shared->real_origin);
  // Ticks grow while a program keeps asking, so that a busy wait soon ends.
  const std::int64_t readings = std::atomic_ref(shared->reply.readings)++;
  const Nanoseconds step = shared->tick * std::min<std::int64_t>(1 + readings / 8192, 1000);
  std::atomic_ref(shared->ticked) += step;
  return std::atomic_ref(shared->elapsed) += step;
}

Nanoseconds shown() {
  const Nanoseconds since = std::atomic_ref(shared->running_since);
  if (since == 0) return elapsed();
  return real_time(CLOCK_MONOTONIC) - since + (shared->pace == Pace::real ? 0 : elapsed());
}

Nanoseconds read_clock() {
  const Nanoseconds supplied = tick();
  if (is_python_busy_with_itself()) return shown();
  note_interference();
  if (!is_control()) return supplied;
  Nanoseconds unset = 0;
  const Nanoseconds since = real_time(CLOCK_MONOTONIC) - (shared->pace == Pace::real ? supplied : 0);
  return std::atomic_ref(shared->running_since).compare_exchange_strong(unset, since) ? supplied : shown();
}

void advance_to(Nanoseconds moment) {
  Nanoseconds now = elapsed();
  while (now < moment && !std::atomic_ref(shared->elapsed).compare_exchange_weak(now, moment)) {
  }
}

Nanoseconds time_until(clockid_t clock, const timespec& deadline) {
  const Nanoseconds now = glance_at(clock);
  return std::clamp(in_nanoseconds(deadline), now, now + longest_span) - now;
}

clockid_t likely_clock_of(const timespec& deadline) {
  const Nanoseconds moment = in_nanoseconds(deadline) / 2;
  const Nanoseconds uptime =
      runtime == Runtime::plain || is_main_thread_of_node() ? shared->uptime_origin : real_time(CLOCK_MONOTONIC);
  return std::abs(moment - shared->date_origin / 2) < std::abs(moment - uptime / 2) ? CLOCK_REALTIME : CLOCK_MONOTONIC;
}

void keep_pace_with_real_time() {
  if (!has_alarms()) std::atomic_ref(shared->real_origin) = real_time(CLOCK_MONOTONIC) - elapsed();
}

bool sleeps_are_real() { return has_alarms() || shared->pace == Pace::real; }

bool follows_supplied_clock() { return supplies_everything() || is_thread_of_the_program; }

void follow_supplied_clock() { is_thread_of_the_program = true; }

std::time_t last_second_told() { return second_told; }

std::int64_t seconds_until_last_told() {
  static constinit std::atomic_flag was_asked;
  static constinit std::atomic<std::time_t> lead;
  if (!was_asked.test_and_set()) lead = second_told - supplied_second;
  return second_told - lead - (shared->date_origin - shared->later_by) / second;
}

REPLACE(int, clock_gettime, (clockid_t clock, timespec* time)) {
  // The original knows which ids are valid.
  if (const int failure = ORIGINAL(clock_gettime)(clock, time); failure != 0) return failure;
  if (shared == nullptr || runtime == Runtime::java) return 0;
  if (runtime == Runtime::node) {
    *time = as_timespec(glance_at(clock));
  } else if (is_processor_time(clock)) {
    *time = as_timespec(read_processor_time());
  } else {
    *time = as_timespec(is_calendar(clock) ? read_date() : shared->uptime_origin + read_clock());
  }
  return 0;
}

Nanoseconds real_time(clockid_t clock) {
  timespec time{};
  ORIGINAL(clock_gettime)(clock, &time);
  return in_nanoseconds(time);
}

/// In Node this one serves Date, and so ticks.
REPLACE(int, gettimeofday, (timeval * time, struct timezone* zone)) {
  if (shared == nullptr || runtime == Runtime::java) return ORIGINAL(gettimeofday)(time, zone);
  if (time != nullptr) *time = as_timeval(read_date());
  if (zone != nullptr) *zone = {};
  return 0;
}

REPLACE(std::time_t, time, (std::time_t* copy)) {
  const std::time_t now = as_timespec(supplies_everything() ? read_date() : glance_at(CLOCK_REALTIME)).tv_sec;
  if (copy != nullptr) *copy = now;
  return now;
}

REPLACE(int, timespec_get, (timespec * time, int base)) {
  if (base != TIME_UTC) return ORIGINAL(timespec_get)(time, base);
  return replaced_clock_gettime(CLOCK_REALTIME, time) == 0 ? base : 0;
}

/// The `struct timeb` of a header that newer C libraries warn of.
struct OldTime {
  std::time_t seconds;
  unsigned short milliseconds;
  short zone, summer_time;
};

REPLACE(int, ftime, (OldTime * time)) {
  timeval now{};
  replaced_gettimeofday(&now, nullptr);
  *time = {now.tv_sec, static_cast<unsigned short>(now.tv_usec / 1000), 0, 0};
  return 0;
}

REPLACE(std::clock_t, clock, ()) {
  return supplies_everything() ? read_processor_time() / microsecond : ORIGINAL(clock)();
}

REPLACE(std::clock_t, times, (tms * used)) {
  if (!supplies_everything()) return ORIGINAL(times)(used);
  constexpr Nanoseconds unit = 10 * millisecond;
  const Nanoseconds computed = read_processor_time();
  if (used != nullptr) *used = {.tms_utime = computed / unit};
  return (shared->uptime_origin + shown()) / unit;
}

REPLACE(int, getrusage, (int who, rusage* used)) {
  const int result = ORIGINAL(getrusage)(who, used);
  if (result == 0 && supplies_everything()) {
    used->ru_utime = as_timeval(read_processor_time());
    used->ru_stime = {};
  }
  return result;
}

}  // namespace viva::preload
