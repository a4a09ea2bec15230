#pragma once

#include "running/preload/clocks.hpp"

namespace viva::preload {

bool has_children();
/// True when nothing else in the whole run could act while this thread waits.
bool is_alone();

/// Moves the clock on at once, for a thread that is alone. False when the program has slept too much for that.
bool skip_to(Nanoseconds moment);
/// Waits until the warden finds that it is this thread's turn. False when a signal or `stir_sleepers` came first.
bool sleep_until(Nanoseconds moment);
/// Ends the sleeps of this process early, so that each thread can see whether it was interrupted.
void stir_sleepers();
/// Sleeps in whichever way fits, and gives what is left of the span if a signal came.
Nanoseconds sleep_for(Nanoseconds span);

/// Enters this thread in the shared list, if there is room.
Sleeper* enlist(Sleeper::State state, Nanoseconds until);
void strike_off(Sleeper* sleeper);

/// Calls `wait`, which really waits for up to `span` and says whether that ran out. The clock then shows as much.
template <typename Wait>
void wait_really(Nanoseconds span, Wait wait) {
  const Nanoseconds until = elapsed() + span;
  Sleeper* const entry = enlist(Sleeper::in_real_wait, until);
  if (wait()) advance_to(until);
  strike_off(entry);
}

}  // namespace viva::preload
