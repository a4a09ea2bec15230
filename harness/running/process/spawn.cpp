// The only file that knows Boost.Process. Version 1 of its interface is the one that all supported Boosts have.
#include "running/process/spawn.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include <array>
#include <boost/version.hpp>
#include <csignal>
#include <mutex>

// Boost goes by POSIX, which has dropped vfork. Linux has not.
#define BOOST_POSIX_HAS_VFORK 1

#if BOOST_VERSION >= 108600
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/error.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/posix.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/child.hpp>
#include <boost/process/error.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/posix.hpp>
namespace bp = boost::process;
#endif

#include "base/system/descriptor.hpp"

namespace viva {
namespace {

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const auto& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

/// Hands over the words as they are: Boost's own argument handling strips quotes and searches the current folder.
class Verbatim : public bp::extend::handler {
 public:
  Verbatim(const std::vector<std::string>& command, const std::vector<std::string>& environment, ChildSetup setup)
      : arguments_(pointers_to(command)), environment_(pointers_to(environment)), setup_(std::move(setup)) {}

  template <typename Executor>
  void on_setup(Executor& executor) {
    executor.exe = arguments_.front();
    executor.cmd_line = arguments_.data();
    executor.env = environment_.data();
  }

  template <typename Executor>
  void on_exec_setup(Executor& executor) const {
    borrower_ = ::getpid();
    if (const char* action = setup_()) {
      executor.set_error(std::error_code(errno, std::system_category()), action);
      ::_exit(EXIT_FAILURE);
    }
  }

  template <typename Executor>
  void on_error(Executor& executor, const std::error_code& /*error*/) const {
    if (executor.pid > 0) reap(executor.pid);
  }

  /// After a failed vfork launch, Boost throws without calling `on_error` and may leave a zombie.
  void reap_borrower() const {
    if (borrower_ > 0) reap(borrower_);
  }

 private:
  /// Written by the child, so seen here only if that borrowed our memory.
  mutable pid_t borrower_ = 0;
  std::vector<char*> arguments_;
  std::vector<char*> environment_;
  ChildSetup setup_;
};

std::vector<std::string> own_environment() {
  std::vector<std::string> environment;
  for (char** entry = environ; *entry != nullptr; ++entry) environment.emplace_back(*entry);
  return environment;
}

}  // namespace

pid_t spawn(const std::vector<std::string>& command, const std::vector<std::string>& environment,
            const ChildSetup& setup, Memory memory) {
  // Boost's error pipe becomes close-on-exec only in a second step, so another thread's child could inherit it.
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  Verbatim verbatim(command, environment, setup);
  try {
    bp::child child = memory == Memory::borrowed ? bp::child(verbatim, bp::posix::use_vfork) : bp::child(verbatim);
    child.detach();
    return child.id();
  } catch (const bp::process_error& error) {
    verbatim.reap_borrower();
    if (std::string_view(error.what()).find("execve") == std::string_view::npos) throw;
    throw ExecError("cannot start " + command.front() + ": " + error.code().message());
  }
}

int reap(pid_t child) {
  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

std::optional<std::string> ask_trusted_tool(const std::vector<std::string>& command) {
  std::array<int, 2> ends{};
  checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  const Descriptor reader(ends[0]);
  pid_t child = 0;
  try {
    const Descriptor writer(ends[1]);
    const Descriptor nothing(::open("/dev/null", O_RDONLY | O_CLOEXEC));
    child = spawn(command, own_environment(), [&]() -> const char* {
      const bool done = ::dup2(nothing.get(), 0) >= 0 && ::dup2(writer.get(), 1) >= 0 && ::dup2(writer.get(), 2) >= 0;
      return done ? nullptr : "cannot redirect output";
    });
  } catch (const ExecError&) {
    return std::nullopt;
  }
  constexpr int patience_ms = 60'000;
  constexpr std::size_t longest_answer = 1U << 20U;
  std::string output;
  std::array<char, 4096> buffer{};
  ssize_t count = 1;
  pollfd watched{reader.get(), POLLIN, 0};
  while (count > 0 && output.size() < longest_answer && ::poll(&watched, 1, patience_ms) > 0) {
    count = ::read(reader.get(), buffer.data(), buffer.size());
    if (count > 0) output.append(buffer.data(), static_cast<std::size_t>(count));
  }
  if (count != 0) ::kill(child, SIGKILL);
  if (reap(child) != 0) return std::nullopt;
  return output;
}

}  // namespace viva
