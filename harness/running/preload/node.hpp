#pragma once

#include "running/preload/clocks.hpp"

namespace viva::preload {

bool is_node();
bool is_main_thread_of_node();
/// True on the main thread, while no worker, child process or file operation could end its wait.
bool node_is_alone();
/// True in a control with real sleeps, while the program would not use any input.
bool node_only_sleeps_in_real_time();

/// The monotonic clock for Node's own use.
Nanoseconds uptime_for_node(clockid_t clock);
/// Called when the event loop has nothing to do until its next timer. Moves the clock on if that timer should fire,
/// and gives the milliseconds that the loop must really wait.
int real_timeout_for_node(int timeout);

}  // namespace viva::preload
