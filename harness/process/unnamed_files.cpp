#include "process/unnamed_files.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>

#include <cstdlib>

#include "process/syscall_filter.hpp"

namespace viva {

UnnamedFiles::UnnamedFiles(fs::path folder) : folder_(std::move(folder)), listener_(intercept_unnamed_files()) {}

void UnnamedFiles::answer_one() const {
  seccomp_notif request{};
  if (::ioctl(requests(), SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) return;
  // The program's path is never read, so it cannot steer this. O_TMPFILE here would wait for our own answer.
  std::string name = folder_ / "unnamed-XXXXXX";
  const Descriptor file(::mkostemp(name.data(), O_CLOEXEC));
  int given = -1;
  if (file) {
    ::unlink(name.c_str());
    seccomp_notif_addfd addition{.id = request.id,
                                 .srcfd = static_cast<std::uint32_t>(file.get()),
                                 .newfd_flags = static_cast<std::uint32_t>(request.data.args[2] & O_CLOEXEC)};
    given = ::ioctl(requests(), SECCOMP_IOCTL_NOTIF_ADDFD, &addition);
  }
  seccomp_notif_resp response{.id = request.id, .val = given < 0 ? 0 : given, .error = given < 0 ? -errno : 0};
  ::ioctl(requests(), SECCOMP_IOCTL_NOTIF_SEND, &response);
}

}  // namespace viva
