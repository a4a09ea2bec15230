// A sleep moves the clock and takes no time. Where others could act meanwhile, the warden decides whose turn it is.
#include "running/preload/sleeps.hpp"

#include <linux/futex.h>
#include <sys/wait.h>

#include <algorithm>
#include <utility>

#include "running/preload/parts.hpp"

/// Before version 2.34 of the C library, only a program with threads has it.
extern "C" [[gnu::weak]] void pthread_testcancel();

namespace viva::preload {
namespace {

/// No real sleep is shorter either.
constexpr Nanoseconds shortest_sleep = 50 * microsecond;

thread_local Sleeper* own_entry = nullptr;
std::atomic<unsigned> stirrings;
thread_local unsigned stirrings_seen = 0;

void count_sleep(std::int64_t weight) {
  note_interference();
  // A script starts a process for each sleep.
  static constinit std::atomic_flag has_slept;
  std::atomic_ref(shared->reply.sleeps) += has_slept.test_and_set() ? weight : 50;
}

/// Gives what is left.
Nanoseconds sleep_really(Nanoseconds span) {
  const Nanoseconds until = elapsed() + span;
  const timespec asked = as_timespec(span);
  timespec left{};
  wait_really(span, [&] { return kernel(SYS_nanosleep, &asked, &left) == 0; });
  advance_to(until - in_nanoseconds(left));
  return in_nanoseconds(left);
}

[[gnu::noinline]] Nanoseconds pass(Nanoseconds span) {
  if (sleeps_are_real()) return sleep_really(span);
  const Nanoseconds until = elapsed() + span;
  if ((is_alone() && skip_to(until)) || sleep_until(until)) return 0;
  return std::max<Nanoseconds>(until - elapsed(), 1);
}

/// Gives 0 or EINTR.
int sleep_and_tell(Nanoseconds span, timespec* left) {
  const Nanoseconds rest = sleep_for(span);
  if (rest > 0 && left != nullptr) *left = as_timespec(rest);
  return rest > 0 ? EINTR : 0;
}

}  // namespace

bool has_children() {
  siginfo_t ignored{};
  return kernel(SYS_waitid, P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT, nullptr) != -ECHILD;
}

bool is_alone() {
  if (runtime != Runtime::plain) return node_is_alone();
  return kernel(SYS_getpid) == shared->first_process && has_one_thread() && !has_children();
}

Sleeper* enlist(Sleeper::State state, Nanoseconds until) {
  note_interference();
  // A signal's handler may have jumped out of the last wait.
  strike_off(own_entry);
  for (Sleeper& entry : shared->sleepers) {
    Sleeper::State expected = Sleeper::vacant;
    if (!std::atomic_ref(entry.state).compare_exchange_strong(expected, Sleeper::taken)) continue;
    entry.thread = static_cast<std::int32_t>(kernel(SYS_gettid));
    entry.until = until;
    std::atomic_ref(entry.state) = state;
    ++std::atomic_ref(shared->changes);
    return own_entry = &entry;
  }
  return nullptr;
}

void strike_off(Sleeper* sleeper) {
  if (sleeper == nullptr || sleeper != own_entry) return;
  own_entry = nullptr;
  ++std::atomic_ref(shared->changes);
  std::atomic_ref(sleeper->state) = Sleeper::vacant;
}

bool skip_to(Nanoseconds moment) {
  count_sleep(1);
  if (shared->is_endless(moment)) return false;
  advance_to(moment);
  return true;
}

bool sleep_until(Nanoseconds moment) {
  count_sleep(4);
  Sleeper* const entry = enlist(Sleeper::asleep, moment);
  if (entry == nullptr) return sleep_really(std::max<Nanoseconds>(moment - elapsed(), 0)) == 0;
  // With a timeout, a signal ends this wait as it ends a sleep.
  const timespec never = as_timespec(longest_span);
  // A stirring just before this thread was on the list must not be missed.
  if (const unsigned count = stirrings; std::exchange(stirrings_seen, count) == count) {
    kernel(SYS_futex, &entry->state, FUTEX_WAIT, Sleeper::asleep, &never);
  }
  const bool is_due = std::atomic_ref(entry->state) == Sleeper::due;
  if (is_due) advance_to(moment);
  strike_off(entry);
  return is_due;
}

void stir_sleepers() {
  stirrings++;
  const long process = kernel(SYS_getpid);
  for (Sleeper& entry : shared->sleepers) {
    if (std::atomic_ref(entry.state) != Sleeper::asleep || kernel(SYS_tgkill, process, entry.thread, 0) != 0) continue;
    Sleeper::State expected = Sleeper::asleep;
    std::atomic_ref(entry.state).compare_exchange_strong(expected, Sleeper::taken);
    kernel(SYS_futex, &entry.state, FUTEX_WAKE, 1);
  }
}

Nanoseconds sleep_for(Nanoseconds span) {
  if (pthread_testcancel != nullptr) pthread_testcancel();
  const Nanoseconds left = pass(std::clamp(span, shortest_sleep, longest_span));
  wipe_stack<2048>();
  if (pthread_testcancel != nullptr) pthread_testcancel();
  return left;
}

REPLACE(int, clock_nanosleep, (clockid_t clock, int flags, const timespec* time, timespec* left)) {
  if (!supplies_everything() || !is_valid(time)) return ORIGINAL(clock_nanosleep)(clock, flags, time, left);
  if ((flags & TIMER_ABSTIME) != 0) return sleep_and_tell(time_until(clock, *time), nullptr);
  return sleep_and_tell(in_nanoseconds(*time), left);
}

REPLACE(int, nanosleep, (const timespec* span, timespec* left)) {
  if (!supplies_everything() || !is_valid(span)) return ORIGINAL(nanosleep)(span, left);
  return with_errno(sleep_and_tell(in_nanoseconds(*span), left));
}

REPLACE(int, thrd_sleep, (const timespec* span, timespec* left)) {
  if (!supplies_everything() || !is_valid(span)) return ORIGINAL(thrd_sleep)(span, left);
  return replaced_nanosleep(span, left);
}

REPLACE(int, usleep, (unsigned microseconds)) {
  const timespec span = as_timespec(microseconds * microsecond);
  return replaced_nanosleep(&span, nullptr);
}

REPLACE(unsigned, sleep, (unsigned seconds)) {
  const timespec span{seconds, 0};
  timespec left{};
  replaced_nanosleep(&span, &left);
  return static_cast<unsigned>(left.tv_sec);
}

}  // namespace viva::preload
