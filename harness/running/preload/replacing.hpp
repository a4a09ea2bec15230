#pragma once

// The loader finds this library's functions before those of the same name in any other library. It is linked against
// none of them, so that it loads beside any version of the C library.

#include <dlfcn.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <atomic>
#include <cerrno>

#include "running/preload/shared_state.hpp"

/// Python's own. It is 0 while the interpreter starts and ends, which each version does in its own way.
extern "C" [[gnu::weak]] int python_is_initialized() asm("Py_IsInitialized");

inline bool is_python_busy_with_itself() { return python_is_initialized != nullptr && python_is_initialized() == 0; }

/// Only the GNU C library has this. All that is peculiar to it is weak, so that programs of another still start.
extern "C" [[gnu::weak]] void* find_version(void* library, const char* name, const char* version) asm("dlvsym");

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of a declaration.
/// Begins the definition that programs get for `name`. In C++ it has another name, so that it cannot clash with a
/// declaration in the system's headers.
#define REPLACE(Result, name, parameters)                                                 \
  extern "C" [[gnu::visibility("default")]] Result replaced_##name parameters asm(#name); \
  Result replaced_##name parameters
// NOLINTEND(bugprone-macro-parentheses)

/// The function that a REPLACE has hidden.
#define ORIGINAL(name) original<replaced_##name>(#name, nullptr)
/// For a function whose first version took other types. Older loaders would give that one.
#define ORIGINAL_SINCE(name, version) original<replaced_##name>(#name, version)

namespace viva::preload {

template <auto replacement>
decltype(replacement) original(const char* name, const char* version) {
  static constinit std::atomic<void*> found;
  if (found == nullptr && version != nullptr && find_version != nullptr) found = find_version(RTLD_NEXT, name, version);
  if (found == nullptr) found = ::dlsym(RTLD_NEXT, name);
  return reinterpret_cast<decltype(replacement)>(found.load());
}

/// Defined in timeouts.cpp.
extern "C" [[gnu::visibility("default")]] long replaced_syscall(long, long, long, long, long, long,
                                                                long) asm("syscall");

/// A system call that no replacement or sanitizer sees. It leaves errno alone, and gives a failure as its negative.
template <typename... Arguments>
long kernel(long number, Arguments... arguments) {
  const std::array<long, 6> words{(long)arguments...};
  const int before = errno;
  long result = ORIGINAL(syscall)(number, words[0], words[1], words[2], words[3], words[4], words[5]);
  if (result == -1) result = -errno;
  errno = before;
  return result;
}

inline bool is_terminal(int descriptor) {
  winsize size{};
  return kernel(SYS_ioctl, descriptor, TIOCGWINSZ, &size) == 0;
}

/// Turns an error's number, or 0, into the C library's usual way of failing.
inline int with_errno(int error) {
  if (error != 0) errno = error;
  return error != 0 ? -1 : 0;
}

/// Null when the file could not be mapped. Every replacement then leaves the work to its original.
inline SharedState* shared = nullptr;
/// The process in which this program was started. One that it has forked has another id.
inline long started_process = 0;

/// The JVM and Node read clocks and wait all the time for purposes of their own, and not alike in any two runs.
/// There, only what the student's code asks for may move the supplied clock.
enum class Runtime { plain, java, node };
inline Runtime runtime = Runtime::plain;

inline bool is_control() { return shared != nullptr && shared->pace != Pace::supplied; }

/// Tells the warden that the program has met something which a control does otherwise.
inline void note_interference() {
  if (shared != nullptr) shared->was_felt = 1;
}

inline bool supplies_everything() { return shared != nullptr && runtime == Runtime::plain; }

}  // namespace viva::preload
