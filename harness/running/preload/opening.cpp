// A runtime opens files by one of these names, as its build happens to have it, or by `fopen`.
#include <fcntl.h>

#include "running/preload/parts.hpp"
#include "running/preload/replacing.hpp"

namespace viva::preload {

REPLACE(int, open64, (const char* path, int flags, unsigned mode)) {
  park_before_opening(path);
  const int file = ORIGINAL(open64)(path, flags, mode);
  if (file < 0 && (flags & O_ACCMODE) != O_RDONLY) note_failure_to_write(path);
  return file;
}

REPLACE(int, open, (const char* path, int flags, unsigned mode)) { return replaced_open64(path, flags, mode); }

// NOLINTBEGIN(bugprone-reserved-identifier): the C library's names under _FORTIFY_SOURCE.
REPLACE(int, __open_2, (const char* path, int flags)) { return replaced_open64(path, flags, 0); }
REPLACE(int, __open64_2, (const char* path, int flags)) { return replaced_open64(path, flags, 0); }
// NOLINTEND(bugprone-reserved-identifier)

}  // namespace viva::preload
