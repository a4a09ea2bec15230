#include "process/syscall_filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <cstring>
#include <initializer_list>
#include <memory>

#include "formats/descriptor.hpp"
#include "formats/files.hpp"

namespace viva {
namespace {

/// Stands for the program's process id, which is known only after the fork.
constexpr std::uint32_t own_id_placeholder = 0x7E57AB1E;

/// Calls that are newer than libseccomp's table. Their numbers are the same on every architecture.
constexpr int first_unknown_call = 452;
constexpr int last_unknown_call = 511;

/// The kernel reads only the low half of an int argument, so the high half must not decide.
scmp_arg_cmp is(unsigned argument, std::uint32_t value) { return {argument, SCMP_CMP_MASKED_EQ, 0xFFFFFFFF, value}; }
scmp_arg_cmp is_not(unsigned argument, std::uint64_t value) { return {argument, SCMP_CMP_NE, value, 0}; }
scmp_arg_cmp has_bits(unsigned argument, std::uint64_t mask, std::uint64_t bits) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, bits};
}

class Rules {
 public:
  Rules() : context_(::seccomp_init(SCMP_ACT_ALLOW), ::seccomp_release) {
    if (!context_) throw std::runtime_error("cannot create a seccomp filter");
    ::seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
  }

  /// The call returns `error` without running; 0 makes it seem to succeed.
  void answer(int call, int error, const std::vector<scmp_arg_cmp>& conditions = {}) {
    errno = -::seccomp_rule_add_array(context_.get(), SCMP_ACT_ERRNO(static_cast<unsigned>(error)), call,
                                      static_cast<unsigned>(conditions.size()), conditions.data());
    checked(-errno, "add a seccomp rule");
  }

  void answer(std::initializer_list<const char*> names, int error, const std::vector<scmp_arg_cmp>& conditions = {}) {
    for (const char* name : names) {
      const int call = ::seccomp_syscall_resolve_name(name);
      if (call != __NR_SCMP_ERROR) answer(call, error, conditions);
    }
  }

  std::vector<sock_filter> compile() const {
    const Descriptor file(checked(::memfd_create("filter", MFD_CLOEXEC), "export the seccomp filter"));
    checked(::seccomp_export_bpf(context_.get(), file.get()), "export the seccomp filter");
    ::lseek(file.get(), 0, SEEK_SET);
    const std::string bytes = read_all(file.get(), BPF_MAXINSNS * sizeof(sock_filter)).value_or("");
    // One comparison in front turns away all unknown calls, where a rule for each would slow every launch.
    std::vector<sock_filter> program{
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_unknown_call, 0, 2),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, last_unknown_call, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
    };
    const std::size_t front = program.size();
    program.resize(front + bytes.size() / sizeof(sock_filter));
    std::memcpy(&program[front], bytes.data(), bytes.size());
    return program;
  }

 private:
  std::unique_ptr<void, void (*)(void*)> context_;
};

void deny_network(Rules& rules) {
  rules.answer({"socket", "connect", "bind"}, EACCES);
  // Event loops need connected pairs. A datagram pair could be aimed at any socket of the host.
  for (const int type : {SOCK_DGRAM, SOCK_RAW}) {
    rules.answer({"socketpair"}, EACCES, {has_bits(1, 0xF, static_cast<unsigned>(type))});
  }
  rules.answer({"socketpair"}, EACCES, {is_not(0, AF_UNIX)});
}

void deny_reaching_other_processes(Rules& rules) {
  rules.answer({"ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd", "ioprio_set"}, EPERM);
  rules.answer({"prlimit64"}, EPERM, {is_not(0, 0), is_not(2, 0)});
  rules.answer({"sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr", "setpriority"}, 0);
  for (const unsigned request : {unsigned{TIOCSTI}, unsigned{TIOCLINUX}, unsigned{TIOCSETD}}) {
    rules.answer({"ioctl"}, EPERM, {is(1, request)});
  }
}

/// These keep memory or state that no limit sees or that outlives the case, or are large parts of the kernel.
void deny_unneeded(Rules& rules) {
  rules.answer({"shmget",
                "shmat",
                "shmctl",
                "semget",
                "semop",
                "semtimedop",
                "semctl",
                "msgget",
                "msgsnd",
                "msgrcv",
                "msgctl",
                "mq_open",
                "mq_unlink",
                "add_key",
                "request_key",
                "keyctl",
                "memfd_create",
                "memfd_secret",
                "io_uring_setup",
                "bpf",
                "perf_event_open",
                "userfaultfd",
                "inotify_add_watch",
                "fanotify_init",
                "syslog"},
               ENOSYS);
  rules.answer({"setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr", "fremovexattr", "fallocate"},
               EOPNOTSUPP);
  rules.answer({"unshare", "setns"}, EPERM);
  rules.answer({"clone"}, EPERM, {has_bits(0, CLONE_NEWUSER, CLONE_NEWUSER)});
  // A filter cannot read the arguments of these two; the C library falls back on the older calls.
  rules.answer({"clone3", "openat2"}, ENOSYS);
}

void deny_signals_to_others(Rules& rules) {
  rules.answer({"kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"}, EPERM,
               {is_not(0, own_id_placeholder)});
  rules.answer({"pidfd_send_signal"}, ENOSYS);
  for (const unsigned command : {unsigned{F_SETOWN}, unsigned{F_SETOWN_EX}})
    rules.answer({"fcntl"}, EPERM, {is(1, command)});
  for (const unsigned request : {unsigned{FIOSETOWN}, unsigned{SIOCSPGRP}})
    rules.answer({"ioctl"}, EPERM, {is(1, request)});
}

/// Landlock does not cover a file's attributes, nor truncation before its third version.
void deny_changing_host_files(Rules& rules, int landlock) {
  rules.answer({"chmod", "fchmod", "fchmodat", "chown", "fchown", "lchown", "fchownat", "utime", "utimes", "futimesat",
                "utimensat"},
               0);
  if (landlock >= 3) return;
  rules.answer({"truncate"}, EACCES);
  for (const unsigned mode : {unsigned{O_RDONLY}, unsigned{O_ACCMODE}}) {
    rules.answer({"open"}, EACCES, {has_bits(1, O_ACCMODE | O_TRUNC, mode | O_TRUNC)});
    rules.answer({"openat"}, EACCES, {has_bits(2, O_ACCMODE | O_TRUNC, mode | O_TRUNC)});
  }
}

}  // namespace

bool seccomp_available() {
  // A kernel that has filters gets as far as reading the missing one.
  return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr, 0, 0) < 0 && errno == EFAULT;
}

SyscallFilter::SyscallFilter(const Protections& protections) {
  Rules rules;
  deny_network(rules);
  deny_reaching_other_processes(rules);
  deny_unneeded(rules);
  if (!protections.namespaces && protections.landlock < 6) deny_signals_to_others(rules);
  if (!protections.namespaces && protections.landlock > 0) deny_changing_host_files(rules, protections.landlock);
  program_ = rules.compile();
}

bool SyscallFilter::enforce() {
  for (sock_filter& instruction : program_) {
    if (instruction.k == own_id_placeholder) instruction.k = static_cast<std::uint32_t>(::getpid());
  }
  const sock_fprog program{.len = static_cast<unsigned short>(program_.size()), .filter = program_.data()};
  return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program, 0, 0) == 0;
}

}  // namespace viva
