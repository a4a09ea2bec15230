#include "running/process/syscall_filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <initializer_list>
#include <memory>

#include "base/system/descriptor.hpp"
#include "base/system/files.hpp"
#include "running/preload/copy_order.hpp"

namespace viva {
namespace {

using preload::own_id_placeholder;

/// Calls that are newer than libseccomp's table. Their numbers are the same on every architecture.
constexpr int first_unknown_call = 452;
constexpr int last_unknown_call = 511;

/// Each with the place of its mode among the arguments.
constexpr std::array chmod_calls{std::pair{"chmod", 1U}, std::pair{"fchmod", 1U}, std::pair{"fchmodat", 2U}};
/// A chmod with both bits goes to the broker. The warden's own never let the group read, so it cannot wait for itself.
constexpr unsigned brokered_mode = S_IXUSR | S_IRGRP;

/// The kernel reads only the low half of an int argument, so the high half must not decide.
scmp_arg_cmp is(unsigned argument, std::uint32_t value) { return {argument, SCMP_CMP_MASKED_EQ, 0xFFFFFFFF, value}; }
scmp_arg_cmp is_not(unsigned argument, std::uint64_t value) { return {argument, SCMP_CMP_NE, value, 0}; }
scmp_arg_cmp has_bits(unsigned argument, std::uint64_t mask, std::uint64_t bits) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, bits};
}

class Rules {
 public:
  /// With `denials`, the calls that are denied go to a listener, and are entered there.
  explicit Rules(std::map<int, Denial>* denials = nullptr)
      : denials_(denials), context_(::seccomp_init(SCMP_ACT_ALLOW), ::seccomp_release) {
    if (!context_) throw std::runtime_error("cannot create a seccomp filter");
    ::seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
  }

  void add(std::uint32_t action, int call, const std::vector<scmp_arg_cmp>& conditions) {
    errno = -::seccomp_rule_add_array(context_.get(), action, call, static_cast<unsigned>(conditions.size()),
                                      conditions.data());
    checked(-errno, "add a seccomp rule");
  }

  /// The calls return `error` without running; 0 makes them seem to succeed.
  void answer(std::initializer_list<const char*> names, int error, const std::vector<scmp_arg_cmp>& conditions = {}) {
    for (const char* name : names) {
      const int call = ::seccomp_syscall_resolve_name(name);
      if (call != __NR_SCMP_ERROR) add(SCMP_ACT_ERRNO(static_cast<unsigned>(error)), call, conditions);
    }
  }

  /// As `answer`, for calls that a program may really need, so that the warden should hear of them.
  void deny(const std::vector<std::string>& names, int error, const std::vector<scmp_arg_cmp>& conditions = {}) {
    for (const std::string& name : names) {
      const int call = ::seccomp_syscall_resolve_name(name.c_str());
      if (denials_ == nullptr || call == __NR_SCMP_ERROR) {
        answer({name.c_str()}, error, conditions);
        continue;
      }
      add(SCMP_ACT_NOTIFY, call, conditions);
      (*denials_)[call] = {name, error};
    }
  }

  std::vector<sock_filter> compile() const {
    // A pipe holds the longest filter whole, and unlike a file is under no size limit of the user's.
    std::array<int, 2> ends{};
    checked(::pipe2(ends.data(), O_CLOEXEC), "export the seccomp filter");
    const Descriptor file(ends[0]);
    checked(::seccomp_export_bpf(context_.get(), Descriptor(ends[1]).get()), "export the seccomp filter");
    const std::string bytes = read_all(file.get(), BPF_MAXINSNS * sizeof(sock_filter)).value_or("");
    std::vector<sock_filter> program(bytes.size() / sizeof(sock_filter));
    std::memcpy(program.data(), bytes.data(), bytes.size());
    return program;
  }

 private:
  std::map<int, Denial>* denials_;
  std::unique_ptr<void, void (*)(void*)> context_;
};

int install(std::vector<sock_filter>& instructions, unsigned flags = 0) {
  const sock_fprog program{.len = static_cast<unsigned short>(instructions.size()), .filter = instructions.data()};
  if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return -1;
  if (flags == 0) return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program, 0, 0);
  return static_cast<int>(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program));
}

/// In namespaces, a Unix socket can reach only the run's own. Python's process pools need one.
void deny_network(Rules& rules, bool in_namespaces) {
  rules.deny({"socket", "socketpair"}, EACCES, {is_not(0, AF_UNIX)});
  if (in_namespaces) return;
  // A stream socket is of use only as one of a pair. A datagram could be aimed at any socket of the host.
  for (const int type : {SOCK_DGRAM, SOCK_RAW})
    rules.deny({"socket", "socketpair"}, EACCES, {has_bits(1, 0xF, static_cast<unsigned>(type))});
  rules.deny({"bind"}, EACCES);
  // The C library tries the host's cache of user names, and does without.
  rules.answer({"connect"}, EACCES);
}

void deny_reaching_other_processes(Rules& rules) {
  rules.deny({"ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd", "ioprio_set"}, EPERM);
  rules.answer({"prlimit64"}, EPERM, {is_not(0, 0), is_not(2, 0)});
  rules.answer({"sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr", "setpriority"}, 0);
  for (const unsigned request : {unsigned{TIOCSTI}, unsigned{TIOCLINUX}, unsigned{TIOCSETD}}) {
    rules.answer({"ioctl"}, EPERM, {is(1, request)});
  }
}

/// These keep memory or state that no limit sees or that outlives the case, or are large parts of the kernel.
void deny_unneeded(Rules& rules, bool in_namespaces) {
  // In a namespace of its own, the warden counts and removes these.
  if (!in_namespaces) {
    rules.deny({"shmget", "shmat", "shmctl", "semget", "semop", "semtimedop", "semctl"}, ENOSYS);
    rules.deny({"msgget", "msgsnd", "msgrcv", "msgctl"}, ENOSYS);
  }
  rules.deny({"mq_open", "mq_unlink", "add_key", "request_key", "keyctl", "memfd_create", "memfd_secret"}, ENOSYS);
  rules.answer({"io_uring_setup", "bpf", "perf_event_open", "userfaultfd"}, ENOSYS);
  rules.deny({"inotify_add_watch", "fanotify_init", "syslog"}, ENOSYS);
  rules.answer({"setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr", "fremovexattr", "fallocate"},
               EOPNOTSUPP);
  rules.deny({"unshare", "setns"}, EPERM);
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
void deny_changing_host_files(Rules& rules, int landlock, bool has_broker) {
  rules.answer({"chown", "fchown", "lchown", "fchownat"}, 0);
  for (const auto& [name, mode] : chmod_calls) {
    if (!has_broker) {
      rules.answer({name}, 0);
      continue;
    }
    for (const unsigned bit : {unsigned{S_IXUSR}, unsigned{S_IRGRP}}) rules.answer({name}, 0, {has_bits(mode, bit, 0)});
  }
  if (landlock >= 3) return;
  rules.answer({"truncate"}, EACCES);
  for (const unsigned mode : {unsigned{O_RDONLY}, unsigned{O_ACCMODE}}) {
    rules.answer({"open"}, EACCES, {has_bits(1, O_ACCMODE | O_TRUNC, mode | O_TRUNC)});
    rules.answer({"openat"}, EACCES, {has_bits(2, O_ACCMODE | O_TRUNC, mode | O_TRUNC)});
  }
}

void intercept_file_requests(Rules& rules) {
  rules.add(SCMP_ACT_NOTIFY, SCMP_SYS(openat), {has_bits(2, O_TMPFILE, O_TMPFILE)});
  for (const auto& [name, mode] : chmod_calls) {
    rules.add(SCMP_ACT_NOTIFY, ::seccomp_syscall_resolve_name(name), {has_bits(mode, brokered_mode, brokered_mode)});
  }
}

/// With `denials`, it is for a listener.
std::vector<sock_filter> filter_for(const Protections& protections, const std::vector<std::string>& also,
                                    std::map<int, Denial>* denials) {
  Rules rules(denials);
  deny_network(rules, protections.namespaces);
  deny_reaching_other_processes(rules);
  deny_unneeded(rules, protections.namespaces);
  rules.deny(also, EPERM);
  if (!protections.namespaces && protections.landlock > 0) {
    // Landlock does not cover a file's times, so setting them only seems to succeed.
    rules.deny({"utime", "utimes", "futimesat", "utimensat"}, 0);
    if (denials != nullptr) intercept_file_requests(rules);
  }
  // One comparison in front turns away all unknown calls, where a rule for each would take long to compile.
  std::vector<sock_filter> program{
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_unknown_call, 0, 2),
      BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, last_unknown_call, 1, 0),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
  };
  std::ranges::copy(rules.compile(), std::back_inserter(program));
  return program;
}

}  // namespace

bool seccomp_available() {
  // A kernel that has filters gets as far as reading the missing one.
  return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr, 0, 0) < 0 && errno == EFAULT;
}

CallFilter deny_unneeded_calls(const Protections& protections, const std::vector<std::string>& also) {
  constexpr unsigned first_level_with_listeners = 5;
  CallFilter filter;
  if (::seccomp_api_get() >= first_level_with_listeners) {
    std::vector<sock_filter> program = filter_for(protections, also, &filter.denials);
    filter.listener = Descriptor(install(program, SECCOMP_FILTER_FLAG_NEW_LISTENER));
  }
  if (!filter.listener) {
    std::vector<sock_filter> program = filter_for(protections, also, nullptr);
    checked(install(program), "apply the seccomp filter");
  }
  return filter;
}

std::optional<GapFilter> GapFilter::beside(const Protections& protections, bool has_broker) {
  if (protections.namespaces) return std::nullopt;
  Rules rules;
  if (protections.landlock < 6) deny_signals_to_others(rules);
  if (protections.landlock > 0) deny_changing_host_files(rules, protections.landlock, has_broker);
  return GapFilter(rules.compile());
}

GapFilter::GapFilter(std::vector<sock_filter> program) : program_(std::move(program)) {
  for (std::size_t index = 0; index < program_.size(); ++index) {
    if (program_[index].k == own_id_placeholder) own_id_at_.push_back(index);
  }
}

bool GapFilter::enforce() {
  const auto put_in = [&](std::uint32_t id) {
    for (const std::size_t index : own_id_at_) program_[index].k = id;
  };
  put_in(static_cast<std::uint32_t>(::getpid()));
  const bool is_enforced = install(program_) == 0;
  // The child borrows the warden's memory.
  put_in(own_id_placeholder);
  return is_enforced;
}

}  // namespace viva
