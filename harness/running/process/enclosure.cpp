#include "running/process/enclosure.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

#include <algorithm>
#include <csignal>

#include "base/text/strings.hpp"
#include "code/languages/language.hpp"
#include "running/process/spawn.hpp"
#include "running/process/supply.hpp"

namespace viva {
namespace {

/// Holds the program's own folder, so that `..` is its temporary folder wherever that lies.
constexpr const char* working_folder_name = "submission";
constexpr const char* state_file_name = ".viva-clock";
constexpr unsigned long usual_timer_slack_ns = 50'000;

std::vector<std::string> environment_for(const Launch& launch, const fs::path& tmp) {
  std::vector<std::string> path = launch.search_path;
  for (std::string& folder : path) folder = tmp / working_folder_name / folder;
  path.insert(path.end(), {"/usr/local/bin", "/usr/bin", "/bin"});
  std::vector<std::string> environment{
      "PATH=" + join(path, ":"), "HOME=" + tmp.string(), "TMPDIR=" + tmp.string(), "USER=student", "LOGNAME=student",
      "SHELL=/bin/sh", "PWD=" + (tmp / working_folder_name).string(), "LANG=C.UTF-8", "TERM=xterm", "TZ=UTC",
      // The leak checker needs ptrace, which programs are denied.
      "ASAN_OPTIONS=detect_leaks=0:abort_on_error=1:quarantine_size_mb=16"};
  // A lab's own command may start any of them.
  for (const Language* language : all_languages()) environment = environment + language->environment;
  for (const std::string& own : launch.environment)
    std::erase_if(environment, [&](const auto& fixed) { return fixed.starts_with(own.substr(0, own.find('=') + 1)); });
  environment.insert(environment.end(), launch.environment.begin(), launch.environment.end());
  return environment;
}

/// RLIMIT_NPROC counts all of a user's threads, so it is only a backstop, set well above all that exist now.
rlim_t thread_backstop(const Limits& limits) {
  const std::string load = read_file("/proc/loadavg", megabyte);
  const rlim_t existing = std::strtoull(load.c_str() + load.find('/') + 1, nullptr, 10);
  return existing + limits.threads() + 2048;
}

bool set_limit(__rlimit_resource_t resource, rlim_t value) {
  rlimit limit{};
  if (::getrlimit(resource, &limit) != 0) return false;
  limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
  return ::setrlimit(resource, &limit) == 0;
}

/// Containers often forbid this, and the kernel undoes it when root starts a program without its capabilities.
bool can_fix_addresses(const Account& account) {
  if (account.is_root()) return false;
  const int before = ::personality(ADDR_NO_RANDOMIZE);
  return before >= 0 && ::personality(static_cast<unsigned>(before)) >= 0;
}

bool attach(const Connection& connection, bool interactive) {
  auto [input, output, errors] = connection.streams();
  if (::setsid() < 0 || (interactive && ::ioctl(input, TIOCSCTTY, 0) != 0)) return false;
  if (!interactive && !connection.redirection) input = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
  return ::dup2(input, STDIN_FILENO) >= 0 && ::dup2(output, STDOUT_FILENO) >= 0 && ::dup2(errors, STDERR_FILENO) >= 0;
}

}  // namespace

Enclosure::Enclosure(const message::Setup& setup, const Account& account, const fs::path& scratch, bool in_namespaces)
    : account_(account),
      hidden_(setup.hidden),
      tmp_(scratch / "tmp"),
      preload_folder_(in_namespaces ? "/.viva" : scratch / "preload") {
  if (in_namespaces) {
    tmp_ = private_root_.emplace(scratch, hidden_).path() / "tmp";
    lay_out_preload(private_root_->writable(preload_folder_), setup.breakage.library);
  } else {
    lay_out_preload(preload_folder_, setup.breakage.library);
    fs::create_directory(tmp_);
    for (const auto& path : system_paths()) {
      std::error_code dangling;
      if (const fs::path real = fs::canonical(path, dangling); !dangling) system_paths_.push_back(real);
    }
  }
  tmp_handle_ = Descriptor(checked(::open(tmp_.c_str(), O_PATH | O_CLOEXEC), "open the scratch folder"));
  account_.give(tmp_.c_str());
  working_folder_ = tmp_ / working_folder_name;
  protections_ = {.namespaces = in_namespaces,
                  .landlock = setup.confine ? landlock_version() : 0,
                  .seccomp = setup.confine && seccomp_available(),
                  .unprivileged = !account_.is_root(),
                  .fixes_addresses = can_fix_addresses(account_)};
  if (!protections_.seccomp) return;
  call_broker_ = {deny_unneeded_calls(protections_, setup.breakage.denied_calls), tmp_};
  filter_ = GapFilter::beside(protections_, call_broker_.requests() >= 0);
}

fs::path Enclosure::root() const { return private_root_ ? private_root_->path() : "/"; }

fs::path Enclosure::as_the_program_sees(const fs::path& path) const { return "/" / path.lexically_relative(root()); }

void Enclosure::prepare(const Launch& launch) {
  const preload::SharedState state = starting_state(launch.circumstances.value_or(Circumstances{}), launch.limits);
  if (private_root_) remove_ipc_objects();
  {
    const Account::FileAccess as_program(account_);
    empty_folder(tmp_, kept_in_tmp_);
    checked(::chmod(tmp_.c_str(), S_IRWXU), "reset the scratch folder");
  }
  if (private_root_) {
    for (const auto& path : launch.readable) private_root_->expose(path);
    kept_in_tmp_ = private_root_->kept_in_tmp();
    // Room beyond the limit, so that a program is seen to pass it instead of just meeting a full disk.
    constexpr std::uint64_t step = 32 * megabyte;
    std::uint64_t bytes = launch.limits.files + step + (launch.input ? launch.input->size() : 0);
    for (const auto& [name, content] : *launch.files) bytes += content.size() + 4 * kilobyte;
    private_root_->resize_tmp((bytes / step + 1) * step);
  }
  // Handed over open, since the way to it may be closed to the program's user. If it is gone, so is the link.
  lent_ = Descriptor(launch.lent.path.empty() ? -1 : ::open(launch.lent.path.c_str(), O_RDONLY | O_CLOEXEC));
  const Account::FileAccess as_program(account_);
  if (lent_) fs::create_symlink("/proc/self/fd/" + std::to_string(lent_.get()), tmp_ / launch.lent.name);
  write_files(working_folder_, *launch.files);
  given_ = {.entries = write_links(working_folder_, launch.links)};
  for (const auto& [name, content] : *launch.files) {
    given_.bytes += content.size();
    given_.entries += 1 + static_cast<std::uint64_t>(std::ranges::count(name, '/'));
  }
  if (launch.input) lay_out_input(*launch.input);
  supplied_state_ = {};
  if (launch.circumstances) supply(state);
  if (private_root_) room_after_prepare_ = file_system_use(tmp_handle_);
}

void Enclosure::lay_out_input(const std::string& input) {
  const Descriptor file(
      checked(::open(input_file().c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), "make the program's input"));
  write_all(file.get(), input, "the program's input");
  given_.bytes += input.size();
  given_.entries += 1;
}

void Enclosure::supply(const preload::SharedState& state) {
  const int file = ::open((tmp_ / state_file_name).c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  supplied_state_ = Descriptor(checked(file, "make the supplied clock"));
  write_all(file, {reinterpret_cast<const char*>(&state), sizeof state}, "the supplied clock");
  given_.bytes += sizeof state;
  given_.entries += 1;
}

std::optional<LandlockRules> Enclosure::landlock_rules(const Launch& launch, const fs::path& terminal) const {
  if (protections_.landlock == 0) return std::nullopt;
  LandlockRules rules(protections_.landlock);
  rules.allow_writing(tmp_);
  if (lent_) rules.allow_reading(lent_);
  if (private_root_) {
    rules.allow_reading(root());
    rules.allow_writing(root() / "dev");
    return rules;
  }
  for (const auto& path : system_paths_) rules.allow_reading(path, hidden_);
  rules.allow_reading(preload_folder_);
  for (const auto& path : launch.readable) rules.allow_reading(path, hidden_);
  // Landlock itself keeps a program from other processes' memory, environment and files in there.
  rules.allow_reading("/proc");
  for (const char* device : harmless_devices) rules.allow_writing(device);
  rules.allow_writing(terminal);
  return rules;
}

Connection Enclosure::connect(const Launch& launch) const {
  return {Terminal(root(), launch.pace() != Circumstances::Pace::supplied),
          launch.input ? std::make_optional<Redirection>(input_file()) : std::nullopt};
}

Enclosure::CopyConfinement Enclosure::confinement_of_a_copy(const Launch& launch, const Connection& connection) const {
  preload::CopyOrder order{.has_terminal = launch.interactive, .largest_file = largest_file(launch)};
  if (filter_) {
    if (filter_->program().size() > order.filter.size()) throw std::logic_error("the seccomp filter is too long");
    std::ranges::copy(filter_->program(), order.filter.begin());
    order.filter_length = static_cast<std::uint16_t>(filter_->program().size());
  }
  return {order, landlock_rules(launch, connection.terminal.name())};
}

pid_t Enclosure::spawn_program(const Launch& launch, const Connection& connection, const Descriptor& parking_socket) {
  const bool parks = static_cast<bool>(parking_socket);
  const std::optional<LandlockRules> rules = landlock_rules(launch, parks ? "/dev/pts" : connection.terminal.name());
  const fs::path folder = as_the_program_sees(working_folder_);
  const rlim_t threads = thread_backstop(launch.limits);
  const ChildSetup setup = [&]() -> const char* {
    if (!attach(connection, launch.interactive)) return "cannot attach the program to its terminal";
    if (parks && ::dup2(parking_socket.get(), preload::parking_socket) < 0) return "cannot hand over a socket";
    if (private_root_ && ::chroot(private_root_->path().c_str()) != 0) return "cannot enter the private root";
    // A core limit of one byte also stops dumps that are piped to a crash reporter.
    if (!set_limit(RLIMIT_CORE, 1) || !set_limit(RLIMIT_FSIZE, parks ? RLIM_INFINITY : largest_file(launch)) ||
        !set_limit(RLIMIT_NOFILE, 256) || !set_limit(RLIMIT_STACK, launch.limits.stack) ||
        !set_limit(RLIMIT_NPROC, threads)) {
      return "cannot set the program's limits";
    }
    if (lent_ && ::fcntl(lent_.get(), F_SETFD, 0) != 0) return "cannot lend a file";
    if (!account_.become()) return "cannot give up privileges";
    if (launch.circumstances && protections_.fixes_addresses && ::personality(ADDR_NO_RANDOMIZE) < 0) {
      return "cannot turn off address randomisation";
    }
    if (::chdir(folder.c_str()) != 0) return "cannot enter the scratch folder";
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    ::prctl(PR_SET_TIMERSLACK, usual_timer_slack_ns, 0, 0, 0);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
    if (rules && !rules->enforce()) return "cannot apply the Landlock rules";
    if (filter_ && !parks && !filter_->enforce()) return "cannot apply the seccomp filter";
    return nullptr;
  };
  std::vector<std::string> environment = environment_for(launch, folder.parent_path());
  if (launch.circumstances) add_preload(environment, preload_folder_, folder.parent_path() / state_file_name);
  return spawn(launch.command, environment, setup, Memory::borrowed);
}

bool Enclosure::may_have_written() const {
  return !private_root_ || file_system_use(tmp_handle_) != room_after_prepare_;
}

DiskUse Enclosure::written() const {
  const DiskUse use = disk_use(tmp_, kept_in_tmp_, given_.entries + most_scratch_entries + 1);
  return {.bytes = use.bytes - std::min(use.bytes, given_.bytes),
          .entries = use.entries - std::min(use.entries, given_.entries + 1)};
}

FileSet Enclosure::collect(const Limits& limits) const {
  const Account::FileAccess as_program(account_);
  return read_files(working_folder_, given_.bytes + limits.files);
}

void Enclosure::move_out(const std::string& name, const fs::path& destination) const {
  const Descriptor to(checked(::open(destination.c_str(), O_WRONLY | O_CLOEXEC), "write " + destination.string()));
  const Account::FileAccess as_program(account_);
  const Descriptor from(
      checked(::open((working_folder_ / name).c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC), "read " + name));
  while (checked(::sendfile(to.get(), from.get(), nullptr, gigabyte), "write " + destination.string()) > 0) {
  }
  fs::remove(working_folder_ / name);
}

void Enclosure::hide_scratch_path(std::string& output) const {
  if (!private_root_ && contains(output, tmp_.native())) output = replace_all(output, tmp_.native(), "/tmp");
}

}  // namespace viva
