// The kernel's timers ring by the real clock. Once a run has set one, its clock must keep pace and its sleeps be real.
#include <sys/time.h>
#include <sys/timerfd.h>

#include "running/preload/clocks.hpp"

namespace viva::preload {
namespace {

itimerspec in_real_time(itimerspec setting, bool is_absolute) {
  if (!supplies_everything() || in_nanoseconds(setting.it_value) == 0) return setting;
  keep_pace_with_real_time();
  if (is_absolute) {
    const clockid_t clock = likely_clock_of(setting.it_value);
    setting.it_value = as_timespec(real_time(clock) + time_until(clock, setting.it_value));
  }
  return setting;
}

}  // namespace

REPLACE(unsigned, alarm, (unsigned seconds)) {
  if (supplies_everything() && seconds > 0) keep_pace_with_real_time();
  return ORIGINAL(alarm)(seconds);
}

REPLACE(unsigned, ualarm, (unsigned microseconds, unsigned interval)) {
  if (supplies_everything() && microseconds > 0) keep_pace_with_real_time();
  return ORIGINAL(ualarm)(microseconds, interval);
}

REPLACE(int, setitimer, (int kind, const itimerval* setting, itimerval* before)) {
  // A profiler's timer counts processor time, and has no bearing on the clock.
  if (supplies_everything() && kind != ITIMER_PROF && setting != nullptr && timerisset(&setting->it_value))
    keep_pace_with_real_time();
  return ORIGINAL(setitimer)(kind, setting, before);
}

REPLACE(int, timer_settime, (timer_t timer, int flags, const itimerspec* setting, itimerspec* before)) {
  const itimerspec real = in_real_time(*setting, (flags & TIMER_ABSTIME) != 0);
  return ORIGINAL_SINCE(timer_settime, "GLIBC_2.3.3")(timer, flags, &real, before);
}

REPLACE(int, timerfd_settime, (int timer, int flags, const itimerspec* setting, itimerspec* before)) {
  const itimerspec real = in_real_time(*setting, (flags & TFD_TIMER_ABSTIME) != 0);
  return ORIGINAL(timerfd_settime)(timer, flags, &real, before);
}

}  // namespace viva::preload
