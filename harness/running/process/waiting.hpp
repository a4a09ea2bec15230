#pragma once

#include "running/process/process_tree.hpp"
#include "running/process/terminal.hpp"

namespace viva {

/// What the kernel says a process tree is doing.
enum class Activity {
  /// Something is running.
  working,
  /// Nothing runs, and nothing attends to the terminal.
  resting,
  /// Nothing runs, and a thread is blocked reading the terminal.
  asking,
  /// As `asking`, but another thread or process sleeps on a timer and may yet print.
  asking_beside_a_timer,
  /// The terminal is watched with a short timeout: a polling loop, or an event loop with a timer pending.
  watching_with_timeout,
  /// Nothing runs, and the kernel does not show why.
  hidden,
};

struct Sighting {
  Activity activity = Activity::working;
  /// The timeout, when the watcher is an event loop. Those watch the terminal even while they only mean to sleep.
  std::chrono::milliseconds event_loop_timer{};
  /// The whole tree, unless it is working.
  std::vector<Process> processes;
};

/// Sound only if the terminal's input queue was empty before the call.
Sighting look_at(const ProcessTree& tree, const Terminal& terminal);

}  // namespace viva
