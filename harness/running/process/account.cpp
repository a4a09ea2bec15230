#include "running/process/account.hpp"

#include <grp.h>
#include <linux/capability.h>
#include <sys/fsuid.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>

#include "base/system/descriptor.hpp"
#include "running/process/spawn.hpp"

namespace viva {
namespace {

constexpr uid_t nobody = 65534;

bool switch_to_nobody() {
  return ::setgroups(0, nullptr) == 0 && ::setresgid(nobody, nobody, nobody) == 0 &&
         ::setresuid(nobody, nobody, nobody) == 0;
}

/// The root of a user namespace with a single id cannot, nor can one stripped of its capabilities.
bool can_switch_to_nobody() {
  const pid_t trial = checked(::fork(), "start a process");
  if (trial == 0) ::_exit(switch_to_nobody() ? 0 : 1);
  return reap(trial) == 0;
}

}  // namespace

Account::Account(bool drop_root) : is_nobody_(drop_root && ::geteuid() == 0 && can_switch_to_nobody()) {}

bool Account::is_root() const { return !is_nobody_ && ::geteuid() == 0; }

void Account::give(const char* path) const {
  if (is_nobody_) checked(::chown(path, nobody, nobody), "hand over a scratch folder");
}

bool Account::become() const {
  if (is_nobody_ && !switch_to_nobody()) return false;
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3, .pid = 0};
  std::array<__user_cap_data_struct, 2> none{};
  return ::syscall(SYS_capset, &header, none.data()) == 0 && ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

Account::FileAccess::FileAccess(const Account& account) : switched_(account.is_nobody_) {
  if (!switched_) return;
  ::setfsgid(nobody);
  ::setfsuid(nobody);
}

Account::FileAccess::~FileAccess() {
  if (!switched_) return;
  ::setfsuid(::geteuid());
  ::setfsgid(::getegid());
}

}  // namespace viva
