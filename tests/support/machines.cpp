#include "support/machines.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <future>

#include "base/system/descriptor.hpp"
#include "running/process/landlock.hpp"

namespace viva::test {
namespace {

using User = Machine::User;
using Filter = std::vector<sock_filter>;

/// Opened before any test changes its user, and inherited on purpose.
const Descriptor viva_file(::open(viva_executable().c_str(), O_PATH));

/// Gives `action` to a call whose argument has any of `bits`, or to every such call for no bits.
void add_rule(Filter& filter, unsigned call, unsigned action, unsigned argument = 0, unsigned bits = 0) {
  const auto place = static_cast<unsigned>(offsetof(seccomp_data, args) + argument * sizeof(std::uint64_t));
  filter.insert(filter.end(),
                {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                 BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 3), BPF_STMT(BPF_LD | BPF_W | BPF_ABS, place),
                 BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, bits, 0, bits != 0), BPF_STMT(BPF_RET, action)});
}

bool lowers_landlock(const Machine& machine) { return machine.landlock > 0 && machine.landlock < landlock_version(); }

/// Gives the descriptor on which questions for Landlock's version arrive, if they must be answered.
int install_filter(const Machine& machine) {
  Filter filter;
  if (!machine.namespaces) add_rule(filter, SYS_clone, SECCOMP_RET_ERRNO | EPERM, 0, CLONE_NEWUSER | CLONE_NEWNS);
  if (machine.landlock == 0) add_rule(filter, SYS_landlock_create_ruleset, SECCOMP_RET_ERRNO | ENOSYS);
  const bool listens = lowers_landlock(machine);
  if (listens) {
    add_rule(filter, SYS_landlock_create_ruleset, SECCOMP_RET_USER_NOTIF, 2, LANDLOCK_CREATE_RULESET_VERSION);
  }
  // Taking the program's file identity is this root's only way to its /proc/PID/syscall.
  if (!machine.sees_waits) add_rule(filter, SYS_setfsgid, SECCOMP_RET_ERRNO);
  if (!machine.fixes_addresses) add_rule(filter, SYS_personality, SECCOMP_RET_ERRNO | EPERM, 0, ADDR_NO_RANDOMIZE);
  if (!machine.supplies_chance) add_rule(filter, SYS_mmap, SECCOMP_RET_ERRNO | EPERM, 3, MAP_SHARED);
  if (!machine.seccomp) {
    filter.insert(filter.end(), {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                 BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_prctl, 0, 3),
                                 BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
                                 BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, PR_SET_SECCOMP, 0, 1),
                                 BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | EINVAL)});
  }
  if (filter.empty()) return -1;
  filter.push_back(BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW));
  const sock_fprog program{.len = static_cast<unsigned short>(filter.size()), .filter = filter.data()};
  checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up new privileges");
  const long listener =
      checked(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, listens ? SECCOMP_FILTER_FLAG_NEW_LISTENER : 0, &program),
              "install a filter");
  return listens ? static_cast<int>(listener) : -1;
}

/// With raw calls, since the C library's would change every thread.
void become(User user) {
  if (user == User::ordinary && ::geteuid() == 0) {
    constexpr uid_t unused_id = 54321;
    checked(::syscall(SYS_setgroups, 0, nullptr), "leave root's groups");
    checked(::syscall(SYS_setresgid, unused_id, unused_id, unused_id), "change group");
    checked(::syscall(SYS_setresuid, unused_id, unused_id, unused_id), "change user");
  }
  if (user == User::root_without_ptrace && ::prctl(PR_CAPBSET_READ, CAP_SYS_PTRACE, 0, 0, 0) == 1) {
    checked(::prctl(PR_CAPBSET_DROP, CAP_SYS_PTRACE, 0, 0, 0), "drop CAP_SYS_PTRACE");
    __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3, .pid = 0};
    std::array<__user_cap_data_struct, 2> sets{};
    checked(::syscall(SYS_capget, &header, sets.data()), "read capabilities");
    sets[0].effective = sets[0].permitted &= ~(1U << CAP_SYS_PTRACE);
    sets[0].inheritable = 0;
    checked(::syscall(SYS_capset, &header, sets.data()), "drop CAP_SYS_PTRACE");
  }
}

void answer_with_version(int listener, int version) {
  pollfd question{listener, POLLIN, 0};
  seccomp_notif request{};
  if (::poll(&question, 1, 2) <= 0 || (question.revents & POLLIN) == 0) return;
  if (::ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) return;
  seccomp_notif_resp response{.id = request.id, .val = version};
  ::ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

}  // namespace

bool Machine::can_be_imitated() const { return user == User::unchanged || user == User::ordinary || ::geteuid() == 0; }

Protections Machine::expected(Protections here) const {
  here.namespaces &= namespaces;
  here.landlock = std::min(here.landlock, landlock);
  here.seccomp &= seccomp;
  here.sees_waits &= sees_waits;
  here.supplies_chance &= supplies_chance;
  here.fixes_addresses &= fixes_addresses;
  return here;
}

std::ostream& operator<<(std::ostream& out, const Machine& machine) { return out << machine.name; }

std::vector<Machine> main_machines() {
  return {{"Root", User::root},
          {"User", User::ordinary},
          {"RootInAContainer", User::root_without_ptrace, false},
          {"UserWithoutNamespaces", User::ordinary, false}};
}

std::vector<Machine> all_machines() {
  std::vector<Machine> machines = main_machines();
  machines.insert(machines.end(), {{"RootWithoutLandlock", User::root, true, 0},
                                   {"UserWithoutLandlock", User::ordinary, true, 0},
                                   {"RootWithNeither", User::root, false, 0},
                                   {"UserWithNeither", User::ordinary, false, 0},
                                   {"UserWithLandlock1", User::ordinary, true, 1},
                                   {"RootWithOnlyLandlock2", User::root_without_ptrace, false, 2},
                                   {"UserWithOnlyLandlock1", User::ordinary, false, 1},
                                   {"UserWithOnlyLandlock4", User::ordinary, false, 4}});
  return machines;
}

void on(const Machine& machine, const std::function<void()>& work) {
  std::promise<int> installed;
  auto done = std::async(std::launch::async, [&] {
    try {
      become(machine.user);
      installed.set_value(install_filter(machine));
    } catch (...) {
      installed.set_exception(std::current_exception());
      return;
    }
    work();
  });
  const Descriptor listener(installed.get_future().get());
  while (listener && done.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
    answer_with_version(listener.get(), machine.landlock);
  }
  done.get();
}

std::string viva_for_any_user() { return "/proc/self/fd/" + std::to_string(viva_file.get()); }

}  // namespace viva::test
