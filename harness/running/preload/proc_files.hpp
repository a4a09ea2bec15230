#pragma once

#include <dirent.h>
#include <fcntl.h>

#include "running/preload/replacing.hpp"

namespace viva::preload {

/// Calls `visit` with each number that names an entry of a folder in /proc. It takes no lock and allocates nothing.
template <typename Visit>
void for_each_number_in(const char* path, Visit visit) {
  const long folder = kernel(SYS_openat, AT_FDCWD, path, O_RDONLY | O_DIRECTORY);
  alignas(dirent64) std::array<char, 8192> entries;
  const long size = kernel(SYS_getdents64, folder, entries.data(), entries.size());
  kernel(SYS_close, folder);
  for (long at = 0; at < size;) {
    const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
    int number = 0;
    const char* digit = entry->d_name;
    for (; *digit >= '0' && *digit <= '9'; ++digit) number = 10 * number + (*digit - '0');
    if (*digit == '\0') visit(number);
    at += entry->d_reclen;
  }
}

}  // namespace viva::preload
