// The kernel dates files by the real clock. Those of the run get dates of the supplied one, or they would seem to be
// days old, or to come from the future.
#include <fcntl.h>
#include <sys/stat.h>

#include <initializer_list>

#include "running/preload/clocks.hpp"
#include "running/preload/parts.hpp"
#include "running/preload/replacing.hpp"

namespace viva::preload {
namespace {

template <typename Time>
void supply_time(Time& time) {
  const Nanoseconds real = in_nanoseconds({time.tv_sec, time.tv_nsec});
  if (shared == nullptr || real < shared->files_since) return;
  const Nanoseconds age = real_time(CLOCK_REALTIME) - real;
  // One from the future is as the program has set it.
  if (age < 0) return;
  const timespec supplied = as_timespec(shared->date_origin + (is_control() ? shown() - age : 0));
  time.tv_sec = supplied.tv_sec;
  time.tv_nsec = static_cast<decltype(time.tv_nsec)>(supplied.tv_nsec);
}

int status_after(long result, struct stat* status) {
  if (result < 0) return with_errno(static_cast<int>(-result));
  for (timespec* time : {&status->st_atim, &status->st_mtim, &status->st_ctim}) supply_time(*time);
  return 0;
}

int status_of(int folder, const char* path, struct stat* status, int flags) {
  return status_after(kernel(SYS_newfstatat, folder, path, status, flags), status);
}

}  // namespace

int extended_status(long folder, long path, long flags, long wanted, long status) {
  if (const long result = kernel(SYS_statx, folder, path, flags, wanted, status); result < 0)
    return with_errno(static_cast<int>(-result));
  auto& found = *reinterpret_cast<struct statx*>(status);  // NOLINT(performance-no-int-to-ptr)
  for (statx_timestamp* time : {&found.stx_atime, &found.stx_mtime, &found.stx_ctime, &found.stx_btime})
    supply_time(*time);
  return 0;
}

REPLACE(int, statx, (int folder, long path, int flags, unsigned wanted, long status)) {
  return extended_status(folder, path, flags, wanted, status);
}

// NOLINTBEGIN(bugprone-macro-parentheses,bugprone-reserved-identifier): parts of declarations, by the library's names.
/// Each has a name for large files too, and two more in programs that were built before version 2.33 of the C library.
#define REPLACE_STATUS(name, old_name, call, ...)                         \
  REPLACE(int, name, (__VA_ARGS__)) { return call; }                      \
  REPLACE(int, name##64, (__VA_ARGS__)) { return call; }                  \
  REPLACE(int, old_name, (int /*version*/, __VA_ARGS__)) { return call; } \
  REPLACE(int, old_name##64, (int /*version*/, __VA_ARGS__)) { return call; }

REPLACE_STATUS(stat, __xstat, status_of(AT_FDCWD, path, status, 0), const char* path, struct stat* status)
REPLACE_STATUS(lstat, __lxstat, status_of(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW), const char* path,
               struct stat* status)
REPLACE_STATUS(fstat, __fxstat, status_after(kernel(SYS_fstat, file, status), status), int file, struct stat* status)
REPLACE_STATUS(fstatat, __fxstatat, status_of(folder, path, status, flags), int folder, const char* path,
               struct stat* status, int flags)
// NOLINTEND(bugprone-macro-parentheses,bugprone-reserved-identifier)

}  // namespace viva::preload
