#include "running/process/call_broker.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <cstdlib>

#include "running/process/scratch.hpp"

namespace viva {
namespace {

/// Gives the descriptor's number in the program, or a negated errno.
int hand_over_unnamed_file(int listener, const seccomp_notif& request, const fs::path& folder) {
  // O_TMPFILE here would wait for our own answer.
  std::string name = folder / "unnamed-XXXXXX";
  const Descriptor file(::mkostemp(name.data(), O_CLOEXEC));
  if (!file) return -errno;
  ::unlink(name.c_str());
  seccomp_notif_addfd addition{.id = request.id,
                               .srcfd = static_cast<std::uint32_t>(file.get()),
                               .newfd_flags = static_cast<std::uint32_t>(request.data.args[2] & O_CLOEXEC)};
  const int number = ::ioctl(listener, SECCOMP_IOCTL_NOTIF_ADDFD, &addition);
  return number < 0 ? -errno : number;
}

}  // namespace

std::string CallBroker::answer_one() const {
  seccomp_notif request{};
  if (::ioctl(requests(), SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) return "";
  int result = 0;
  std::string denied;
  if (const auto denial = filter_.denials.find(request.data.nr); denial != filter_.denials.end()) {
    result = -denial->second.error;
    denied = denial->second.call + "()";
  } else if (request.data.nr == SYS_openat) {
    result = hand_over_unnamed_file(requests(), request, scratch_);
  } else {
    make_files_executable(scratch_);
  }
  seccomp_notif_resp response{.id = request.id, .val = result < 0 ? 0 : result, .error = result < 0 ? result : 0};
  ::ioctl(requests(), SECCOMP_IOCTL_NOTIF_SEND, &response);
  return denied;
}

}  // namespace viva
