#include "running/process/warden.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <utility>

#include "running/process/enclosure.hpp"
#include "running/process/messages.hpp"
#include "running/process/run.hpp"
#include "running/process/spawn.hpp"
#include "running/process/supply.hpp"

namespace viva {
namespace {

/// Drops what was inherited from the user's shell, since programs would inherit it in turn.
void start_clean() {
  ::prctl(PR_SET_NAME, "warden", 0, 0, 0);
  ::umask(022);
  if (rlimit file_size{}; ::getrlimit(RLIMIT_FSIZE, &file_size) == 0) {
    file_size.rlim_cur = file_size.rlim_max;
    ::setrlimit(RLIMIT_FSIZE, &file_size);
  }
  // The usual slack of 50 microseconds is longer than most of the pauses between two looks at a program.
  ::prctl(PR_SET_TIMERSLACK, 1000, 0, 0, 0);
  ::closefrom(STDERR_FILENO + 1);
  // Whoever reads Viva's output must not be kept waiting by a warden that is still cleaning up.
  const Descriptor nothing(checked(::open("/dev/null", O_WRONLY | O_CLOEXEC), "open /dev/null"));
  ::dup2(nothing.get(), STDOUT_FILENO);
  checked(::chdir("/"), "leave the current folder");
  for (int number = 1; number < NSIG; ++number) static_cast<void>(std::signal(number, SIG_DFL));
  sigset_t blocked;
  ::sigemptyset(&blocked);
  for (const int number : {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGPIPE}) ::sigaddset(&blocked, number);
  ::sigprocmask(SIG_SETMASK, &blocked, nullptr);
  // If the machine runs out of memory all the same, the kernel should pick a program and not the user's work.
  const Descriptor score(::open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
  [[maybe_unused]] const auto ignored = ::write(score.get(), "1000", 4);
}

/// The user's choice, unless programs could not get there, or LD_PRELOAD and NODE_OPTIONS could not name it.
fs::path temporary_folder_for(const Account& account, const fs::path& chosen) {
  const Account::FileAccess as_program(account);
  std::error_code unreachable;
  const fs::path real = fs::canonical(chosen, unreachable);
  if (real.native().find_first_of(" :$\"") != std::string::npos) return "/tmp";
  return !unreachable && Descriptor(::open((real / ".").c_str(), O_PATH | O_CLOEXEC)) ? real : "/tmp";
}

class Warden {
 public:
  Warden(int socket, const message::Setup& setup, const Account& account, const fs::path& scratch, bool in_namespaces)
      : socket_(socket), enclosure_(setup, account, scratch, in_namespaces), tree_(enclosure_.root() / "proc") {
    checked(::prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "adopt orphaned processes");
    // Programs may run as the same user, and must not get at the warden's memory or descriptors.
    ::prctl(PR_SET_DUMPABLE, 0, 0, 0, 0);
    protections_ = enclosure_.protections();
    std::optional<Progress> trial = try_with_circumstances();
    protections_.supplies_chance = trial.has_value();
    protections_.sees_waits = !(trial ? *trial : try_a_program(std::nullopt)).guessed;
  }

  void serve() {
    message::send(socket_, protections_);
    for (;;) {
      message::Request request = message::receive_request(socket_);
      if (std::holds_alternative<message::Stop>(request)) {
        run_.reset();
      } else {
        message::send(socket_, respond(request));
      }
    }
  }

 private:
  /// Proves that the whole set-up works, and shows whether waits can be seen.
  Progress try_a_program(const std::optional<Circumstances>& circumstances) {
    const FileSet script{{"trial", "#!/bin/sh\nread line\n"}};
    Progress progress = start(
        {.launch = {.command = {"./trial"}, .circumstances = circumstances, .quiet_period = {}}, .files = script});
    run_.reset();
    if (!is_waiting(progress.ending)) throw std::runtime_error("a trial program did not run: " + progress.output);
    return progress;
  }

  /// Nothing if the preloaded library does not work here. Its complaints would count as every program's output.
  std::optional<Progress> try_with_circumstances() {
    try {
      Progress progress = try_a_program(Circumstances{});
      if (progress.output.empty() && was_taken_up(enclosure_.supplied_state())) return progress;
    } catch (const std::exception&) {
      run_.reset();
    }
    return std::nullopt;
  }

  Progress start(message::Start request) {
    run_.reset();
    request.launch.files = request.files ? std::make_shared<const FileSet>(std::move(*request.files)) : launch_.files;
    launch_ = std::move(request.launch);
    if (!protections_.supplies_chance) launch_.circumstances.reset();
    if (!start_warm()) {
      enclosure_.prepare(launch_);
      run_.emplace(enclosure_, tree_, launch_, socket_);
    }
    return run_->settle();
  }

  bool start_warm() {
    if (!launch_.may_start_warm || !launch_.circumstances) return false;
    const bool is_like_the_last = start_alike(std::exchange(last_warm_launch_, launch_), launch_);
    try {
      if (!parked_ || !parked_->serves(launch_)) {
        // Parking pays from the second copy on, so a launch must come twice in a row.
        if (!is_like_the_last || start_alike(would_not_park_, launch_)) return false;
        parked_.emplace(enclosure_, tree_, launch_);
      }
      enclosure_.prepare(launch_);
      run_.emplace(enclosure_, tree_, launch_, socket_, &*parked_);
      return true;
    } catch (const NoWarmStart&) {
      parked_.reset();
      Reaped ignored;
      tree_.kill_all(0, ignored);
      would_not_park_ = launch_;
      return false;
    }
  }

  message::Response respond(message::Request& request) {
    try {
      if (auto* launch = std::get_if<message::Start>(&request)) return start(std::move(*launch));
      if (const auto* input = std::get_if<message::Type>(&request)) {
        if (!run_) throw std::logic_error("no program is running");
        return run_->type(input->line);
      }
      run_.reset();
      const auto* move = std::get_if<message::MoveOut>(&request);
      if (move == nullptr) return enclosure_.collect(launch_.limits);
      enclosure_.move_out(move->name, move->destination);
      return FileSet{};
    } catch (const std::exception& error) {
      run_.reset();
      return message::Failure{.cause = error.what(), .at_exec = dynamic_cast<const ExecError*>(&error) != nullptr};
    }
  }

  int socket_;
  Enclosure enclosure_;
  ProcessTree tree_;
  Protections protections_;
  Launch launch_;
  Launch last_warm_launch_;
  Launch would_not_park_;
  std::optional<ParkedRuntime> parked_;
  std::optional<Run> run_;
};

void set_up_and_serve(int socket) {
  start_clean();
  const auto setup = std::get<message::Setup>(message::receive_request(socket));
  const Account account(setup.confine);
  const ScratchFolder scratch(temporary_folder_for(account, setup.temporary_folder));
  const auto serve_in_namespaces = [&] {
    std::optional<Warden> warden;
    try {
      warden.emplace(socket, setup, account, scratch.path(), true).serve();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the set-up was forbidden, or Viva has ended.
    }
    return warden.has_value();
  };
  if (setup.confine && run_in_namespaces(serve_in_namespaces)) return;
  try {
    Warden(socket, setup, account, scratch.path(), false).serve();
  } catch (const ExecError& error) {
    throw std::runtime_error("programs cannot be run from " + scratch.path().parent_path().string() + " (" +
                             error.what() + "). Set TMPDIR to a folder that is not mounted noexec");
  }
}

}  // namespace

void run_warden(int socket) {
  try {
    try {
      set_up_and_serve(socket);
    } catch (const std::exception& error) {
      message::send(socket, message::Failure{.cause = error.what()});
    }
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): Viva has ended, so there is nobody to tell.
  }
  ::_exit(EXIT_SUCCESS);
}

}  // namespace viva
