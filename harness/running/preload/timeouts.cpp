// Locks with a deadline. The kernel knows only the real clock, so the deadline must be translated; and one that has
// passed must show on the supplied clock, or the caller would wait again for ever.
#include <linux/futex.h>
#include <pthread.h>
#include <semaphore.h>
#include <threads.h>

#include <algorithm>

#include "running/preload/parts.hpp"
#include "running/preload/sleeps.hpp"

namespace viva::preload {
namespace {

/// `wait` takes a deadline on the real clock of that kind, and gives 0 or an error's number.
template <typename Wait>
int wait_until(clockid_t clock, const timespec* deadline, Wait wait) {
  if (shared == nullptr || !is_valid(deadline) || (runtime == Runtime::java && !follows_supplied_clock()))
    return wait(deadline);
  const auto wait_for = [&](Nanoseconds span) {
    const timespec real = as_timespec(real_time(clock) + span);
    return wait(&real);
  };
  const Nanoseconds span = runtime == Runtime::java ? java_time_until(clock, *deadline) : time_until(clock, *deadline);
  if (!follows_supplied_clock() || span == 0) return wait_for(span);
  int result = 0;
  if (!sleeps_are_real() && is_alone()) {
    result = wait_for(0);
    if (result != ETIMEDOUT) return result;
    // After a signal, its handler may have brought what is waited for.
    return sleep_for(span) == 0 ? ETIMEDOUT : wait_until(clock, deadline, wait);
  }
  wait_really(span, [&] { return (result = wait_for(span)) == ETIMEDOUT; });
  return result;
}

template <typename Wait>
int wait_for_semaphore(clockid_t clock, const timespec* deadline, Wait wait) {
  // Only the JVM itself has any.
  if (runtime == Runtime::java) return wait(deadline);
  return with_errno(wait_until(clock, deadline, [&](auto real) { return wait(real) == 0 ? 0 : errno; }));
}

int as_c11_result(int error) {
  if (error == ETIMEDOUT) return thrd_timedout;
  return error == 0 ? thrd_success : thrd_error;
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of a declaration.
/// A kind of lock has one function for any clock and one for the calendar's.
#define REPLACE_TIMED_LOCK(Lock, with_clock, without_clock)                                                      \
  REPLACE(int, with_clock, (Lock * lock, clockid_t clock, const timespec* deadline)) {                           \
    return wait_until(clock, deadline, [&](auto real) { return ORIGINAL(with_clock)(lock, clock, real); });      \
  }                                                                                                              \
  REPLACE(int, without_clock, (Lock * lock, const timespec* deadline)) {                                         \
    return wait_until(CLOCK_REALTIME, deadline, [&](auto real) { return ORIGINAL(without_clock)(lock, real); }); \
  }
// NOLINTEND(bugprone-macro-parentheses)

REPLACE_TIMED_LOCK(pthread_mutex_t, pthread_mutex_clocklock, pthread_mutex_timedlock)
REPLACE_TIMED_LOCK(pthread_rwlock_t, pthread_rwlock_clockrdlock, pthread_rwlock_timedrdlock)
REPLACE_TIMED_LOCK(pthread_rwlock_t, pthread_rwlock_clockwrlock, pthread_rwlock_timedwrlock)

REPLACE(int, pthread_cond_clockwait,
        (pthread_cond_t * condition, pthread_mutex_t* mutex, clockid_t clock, const timespec* deadline)) {
  return wait_until(clock, deadline,
                    [&](auto real) { return ORIGINAL(pthread_cond_clockwait)(condition, mutex, clock, real); });
}

REPLACE(int, pthread_cond_timedwait, (pthread_cond_t * condition, pthread_mutex_t* mutex, const timespec* deadline)) {
  const auto wait = [&](auto real) {
    return ORIGINAL_SINCE(pthread_cond_timedwait, "GLIBC_2.3.2")(condition, mutex, real);
  };
  return shared != nullptr ? wait_until(likely_clock_of(*deadline), deadline, wait) : wait(deadline);
}

REPLACE(int, sem_clockwait, (sem_t * semaphore, clockid_t clock, const timespec* deadline)) {
  return wait_for_semaphore(clock, deadline,
                            [&](auto real) { return ORIGINAL(sem_clockwait)(semaphore, clock, real); });
}

REPLACE(int, sem_timedwait, (sem_t * semaphore, const timespec* deadline)) {
  return wait_for_semaphore(CLOCK_REALTIME, deadline,
                            [&](auto real) { return ORIGINAL(sem_timedwait)(semaphore, real); });
}

REPLACE(int, pthread_clockjoin_np, (pthread_t thread, void** result, clockid_t clock, const timespec* deadline)) {
  return wait_until(clock, deadline,
                    [&](auto real) { return ORIGINAL(pthread_clockjoin_np)(thread, result, clock, real); });
}

REPLACE(int, pthread_timedjoin_np, (pthread_t thread, void** result, const timespec* deadline)) {
  return wait_until(CLOCK_REALTIME, deadline,
                    [&](auto real) { return ORIGINAL(pthread_timedjoin_np)(thread, result, real); });
}

// The waits of C11's <threads.h> are two of those above, but would call them where they cannot be replaced.
REPLACE(int, cnd_timedwait, (pthread_cond_t * condition, pthread_mutex_t* mutex, const timespec* deadline)) {
  return as_c11_result(replaced_pthread_cond_timedwait(condition, mutex, deadline));
}

REPLACE(int, mtx_timedlock, (pthread_mutex_t * mutex, const timespec* deadline)) {
  return as_c11_result(replaced_pthread_mutex_timedlock(mutex, deadline));
}

/// C++'s futures and semaphores wait on a futex directly, and some libraries ask for random bytes or a file's times
/// this way.
long replaced_syscall(long number, long a, long b, long c, long d, long e, long f) {
  // NOLINTBEGIN(performance-no-int-to-ptr): the arguments of a system call.
  void* const buffer = reinterpret_cast<void*>(a);
  const auto* const timeout = reinterpret_cast<const timespec*>(d);
  // NOLINTEND(performance-no-int-to-ptr)
  if (number == SYS_getrandom && shared != nullptr) return fill_by_chance(buffer, static_cast<std::size_t>(b));
  if (number == SYS_statx) return extended_status(a, b, c, d, e);
  const int command = static_cast<int>(b) & FUTEX_CMD_MASK;
  const bool waits = number == SYS_futex && (command == FUTEX_WAIT || command == FUTEX_WAIT_BITSET);
  if (!waits || !supplies_everything() || !is_valid(timeout)) return ORIGINAL(syscall)(number, a, b, c, d, e, f);
  const bool is_relative = command == FUTEX_WAIT;
  const clockid_t clock = (b & FUTEX_CLOCK_REALTIME) != 0 && !is_relative ? CLOCK_REALTIME : CLOCK_MONOTONIC;
  const timespec deadline =
      is_relative ? as_timespec(shared->uptime_origin + shown() + std::min(in_nanoseconds(*timeout), longest_span))
                  : *timeout;
  const long operation = is_relative ? FUTEX_WAIT_BITSET | (b & FUTEX_PRIVATE_FLAG) : b;
  const long bits = is_relative ? FUTEX_BITSET_MATCH_ANY : f;
  return with_errno(wait_until(clock, &deadline, [&](auto real) {
    return static_cast<int>(-kernel(SYS_futex, a, operation, c, real, 0, bits));
  }));
}

}  // namespace viva::preload
