// Other threads may hold any lock of the C library while the runtime is parked, so all is done by plain system calls.

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <csignal>
#include <cstring>

#include "running/preload/copy_order.hpp"
#include "running/preload/parts.hpp"
#include "running/preload/replacing.hpp"

namespace viva::preload {
namespace {

using Attachments = std::array<int, CopyOrder::most_attached>;

/// With a slash at its end.
std::array<char, 4096> working_folder;

bool is_to_park() { return shared != nullptr && shared->parks && shared->first_process == kernel(SYS_getpid); }

bool is_file_of_the_submission(const char* path) {
  const long length = kernel(SYS_getcwd, working_folder.data(), working_folder.size() - 1);
  if (length <= 0) return false;
  working_folder[static_cast<std::size_t>(length) - 1] = '/';
  struct stat status{};
  return (path[0] != '/' || std::strncmp(path, working_folder.data(), static_cast<std::size_t>(length)) == 0) &&
         kernel(SYS_newfstatat, AT_FDCWD, path, &status, 0) == 0 && S_ISREG(status.st_mode);
}

void answer(long process) {
  const auto message = static_cast<CopyAnswer>(process);
  kernel(SYS_write, parking_socket, &message, sizeof message);
}

/// False once the warden has hung up.
bool receive(CopyOrder& order, Attachments& attached) {
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof attached)> control{};
  iovec content{&order, sizeof order};
  msghdr message{.msg_iov = &content, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
  if (kernel(SYS_recvmsg, parking_socket, &message, 0) != sizeof order) return false;
  const cmsghdr* const header = CMSG_FIRSTHDR(&message);
  attached.fill(-1);
  if (header != nullptr) std::memcpy(attached.data(), CMSG_DATA(header), header->cmsg_len - CMSG_LEN(0));
  return true;
}

void close_all(const Attachments& attached) {
  for (const int descriptor : attached) kernel(SYS_close, descriptor);
}

/// What Enclosure::spawn_program does for a fresh program, as far as that differs from run to run.
bool move_in(const CopyOrder& order, const Attachments& attached) {
  // The kernel gives the lowest free numbers, so the streams have arrived in their places.
  if (attached[CopyOrder::input] != 0 || attached[CopyOrder::output] != 1 || attached[CopyOrder::errors] != 2)
    return false;
  const rlimit largest_file{order.largest_file, order.largest_file};
  if (kernel(SYS_setsid) < 0 || (order.has_terminal && kernel(SYS_ioctl, 0, TIOCSCTTY, 0) != 0) ||
      kernel(SYS_chdir, working_folder.data()) != 0 || kernel(SYS_prlimit64, 0, RLIMIT_FSIZE, &largest_file, 0) != 0 ||
      kernel(SYS_mmap, shared, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED,
             attached[CopyOrder::state], 0) < 0)
    return false;
  shared->first_process = static_cast<std::int32_t>(kernel(SYS_getpid));
  return kernel(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL) == 0 && kernel(SYS_prctl, PR_SET_DUMPABLE, 1) == 0;
}

bool confine(CopyOrder& order, int landlock_rules) {
  if (landlock_rules >= 0 && kernel(SYS_landlock_restrict_self, landlock_rules, 0) != 0) return false;
  for (sock_filter& instruction : order.filter) {
    if (instruction.k == own_id_placeholder) instruction.k = static_cast<std::uint32_t>(shared->first_process);
  }
  const sock_fprog filter{order.filter_length, order.filter.data()};
  return filter.len == 0 || kernel(SYS_prctl, PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

bool set_up_copy(CopyOrder& order, const Attachments& attached) {
  if (!move_in(order, attached) || !confine(order, attached[CopyOrder::landlock_rules])) return false;
  kernel(SYS_close, attached[CopyOrder::state]);
  kernel(SYS_close, attached[CopyOrder::landlock_rules]);
  return renew_descriptors();
}

/// Returns in each copy.
void serve_copies() {
  // Copies run as the same user, and must not reach what later runs start from.
  kernel(SYS_prctl, PR_SET_DUMPABLE, 0);
  close_all({0, 1, 2, -1, -1});
  answer(kernel(SYS_getpid));
  static CopyOrder order;
  for (Attachments attached{}; receive(order, attached); close_all(attached)) {
    const long copy = fork_as_sibling();
    if (copy < 0) answer(0);
    if (copy != 0) continue;
    const bool is_ready = set_up_copy(order, attached);
    answer(is_ready ? shared->first_process : 0);
    kernel(SYS_close, parking_socket);
    if (is_ready) return;
    break;
  }
  kernel(SYS_exit_group, 1);
}

}  // namespace

void park_before_opening(const char* path) {
  if (is_to_park() && is_file_of_the_submission(path)) with_threads_frozen(serve_copies);
}

/// Node asks that a fork leave out its heap.
REPLACE(int, madvise, (void* start, std::size_t size, int advice)) {
  if (advice == MADV_DONTFORK && is_to_park()) return 0;
  return with_errno(static_cast<int>(-kernel(SYS_madvise, start, size, advice)));
}

}  // namespace viva::preload
