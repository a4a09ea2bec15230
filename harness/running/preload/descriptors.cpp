#include <sys/epoll.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <span>
#include <string_view>

#include "running/preload/copy_order.hpp"
#include "running/preload/parts.hpp"
#include "running/preload/proc_files.hpp"

namespace viva::preload {
namespace {

/// The path of a descriptor's entry in a folder of /proc.
std::array<char, 32> entry_for(int descriptor, std::string_view folder) {
  std::array<char, 32> path{};
  std::to_chars(std::ranges::copy(folder, path.data()).out, &path.back(), descriptor);
  return path;
}

struct OpenFile {
  int descriptor;
  long flags;
  /// The start of a path, or a kind and a number, as in "pipe:[123]".
  std::array<char, 32> name;

  bool is(std::string_view kind) const { return std::string_view(name.data(), name.size()).starts_with(kind); }
};

/// The numbers in the kernel's description of a descriptor, in their order.
class Description {
 public:
  explicit Description(int descriptor) {
    const long file = kernel(SYS_openat, AT_FDCWD, entry_for(descriptor, "/proc/self/fdinfo/").data(), O_RDONLY);
    kernel(SYS_read, file, text_.data(), text_.size() - 1);
    kernel(SYS_close, file);
  }

  bool has_next(const char* label) const { return std::strstr(rest_, label) != nullptr; }
  std::uint64_t next(const char* label, int base) {
    const char* const found = std::strstr(rest_, label);
    if (found == nullptr) return 0;
    // Not strtoull: newer headers give that a name which older C libraries lack.
    rest_ = found + std::strlen(label);
    while (*rest_ == ' ' || *rest_ == '\t') ++rest_;
    std::uint64_t number = 0;
    rest_ = std::from_chars(rest_, &text_.back(), number, base).ptr;
    return number;
  }

 private:
  std::array<char, 4096> text_{};
  const char* rest_ = text_.data();
};

bool put_in_place(long fresh, const OpenFile& old) {
  const int on_exec = kernel(SYS_fcntl, old.descriptor, F_GETFD) == FD_CLOEXEC ? O_CLOEXEC : 0;
  const bool is_done =
      kernel(SYS_fcntl, fresh, F_SETFL, old.flags) == 0 && kernel(SYS_dup3, fresh, old.descriptor, on_exec) >= 0;
  kernel(SYS_close, fresh);
  return is_done;
}

bool renew_pipe(const OpenFile& end, std::span<const OpenFile> all) {
  const auto other =
      std::ranges::find_if(all, [&](const OpenFile& each) { return &each != &end && each.name == end.name; });
  if (other == all.end()) return false;
  // Both ends are renewed with the one that reads.
  if ((end.flags & O_ACCMODE) != O_RDONLY) return true;
  std::array<int, 2> fresh{};
  if (kernel(SYS_pipe2, fresh.data(), 0) != 0) return false;
  kernel(SYS_tee, end.descriptor, fresh[1], INT32_MAX, SPLICE_F_NONBLOCK);
  return put_in_place(fresh[0], end) && put_in_place(fresh[1], *other);
}

bool renew_file(const OpenFile& file) {
  const long fresh = kernel(SYS_openat, AT_FDCWD, entry_for(file.descriptor, "/proc/self/fd/").data(), file.flags);
  kernel(SYS_lseek, fresh, kernel(SYS_lseek, file.descriptor, 0, SEEK_CUR), SEEK_SET);
  return put_in_place(fresh, file);
}

bool renew_counter(const OpenFile& counter) {
  return put_in_place(kernel(SYS_eventfd2, Description(counter.descriptor).next("eventfd-count:", 16), 0), counter);
}

bool renew_watcher(const OpenFile& watcher) {
  Description watched(watcher.descriptor);
  const long fresh = kernel(SYS_epoll_create1, 0);
  while (watched.has_next("tfd:")) {
    const std::uint64_t descriptor = watched.next("tfd:", 10);
    epoll_event event{.events = static_cast<std::uint32_t>(watched.next("events:", 16))};
    event.data.u64 = watched.next("data:", 16);
    if (kernel(SYS_epoll_ctl, fresh, EPOLL_CTL_ADD, descriptor, &event) != 0) return false;
  }
  return put_in_place(fresh, watcher);
}

}  // namespace

bool renew_descriptors() {
  static std::array<OpenFile, parking_socket> found;
  std::size_t count = 0;
  for_each_number_in("/proc/self/fd", [&](int descriptor) {
    OpenFile file{descriptor, kernel(SYS_fcntl, descriptor, F_GETFL)};
    kernel(SYS_readlinkat, AT_FDCWD, entry_for(descriptor, "/proc/self/fd/").data(), file.name.data(),
           file.name.size());
    if (descriptor > 2 && descriptor < parking_socket && file.flags >= 0) found[count++] = file;
  });
  const std::span<const OpenFile> all(found.data(), count);
  const auto is_watcher = [](const OpenFile& file) { return file.is("anon_inode:[eventpoll]"); };
  const auto renew = [&](const OpenFile& file) {
    if (file.is("/")) return renew_file(file);
    if (file.is("pipe:")) return renew_pipe(file, all);
    return file.is("anon_inode:[eventfd]") ? renew_counter(file) : is_watcher(file);
  };
  // Watchers come last, so that they watch the new ones.
  return std::ranges::all_of(all, renew) &&
         std::ranges::all_of(all, [&](const OpenFile& file) { return !is_watcher(file) || renew_watcher(file); });
}

}  // namespace viva::preload
