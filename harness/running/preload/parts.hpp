#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "running/preload/clocks.hpp"

namespace viva::preload {

/// Draws the run's next random bytes, and gives their number.
long fill_by_chance(void* buffer, std::size_t size);

/// Call with the errno of a file that could not be opened for writing.
void note_failure_to_write(const char* path);

/// A forked process shares what its descriptors stand for, such as a pipe's content or a file's position. This gives
/// it its own, in the same state. It leaves out the standard streams, and gives false for a kind that it cannot renew.
bool renew_descriptors();

/// The system call statx, as the C library would make it, with supplied times.
int extended_status(long folder, long path, long flags, long wanted, long status);

/// Clears what the calls before it have left below the caller's frame, where an unset variable would find it.
template <std::size_t bytes>
[[gnu::noinline]] void wipe_stack() {
  std::array<volatile std::uint64_t, bytes / sizeof(std::uint64_t)> words;
  for (auto& word : words) word = 0;
}

/// Exchanges the values that the C library picks afresh in each run, and then leaves about in memory. Call it before
/// any of the program's code has run.
void make_leftovers_repeat();

/// Call before a file is opened. If the runtime parks there, this returns only in its copies; see copy_order.hpp.
void park_before_opening(const char* path);

/// Call when a look that does not wait has found nothing to read. In a control, it may wait for input.
void found_no_input_on(int descriptor);

bool has_one_thread();

/// Calls `work` on the process's first thread, with all others gone. When it returns, they go on where they were.
/// That holds in a forked process too, which would otherwise have just one thread.
void with_threads_frozen(void (*work)());

/// For that `work`. As `fork`, but the new process has this one's parent, and no handler of a library runs.
long fork_as_sibling();

/// How long Java code asked to wait, given the deadline that the JVM made of it.
Nanoseconds java_time_until(clockid_t clock, const timespec& deadline);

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
