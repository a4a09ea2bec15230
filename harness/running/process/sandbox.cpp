#include "running/process/sandbox.hpp"

#include <sys/socket.h>

#include <array>
#include <cstdlib>

#include "running/process/spawn.hpp"
#include "running/process/warden.hpp"

namespace viva {
namespace {

constexpr std::string_view warden_flag = "--warden";

}  // namespace

Sandbox::Sandbox(SandboxPolicy policy) : policy_(std::move(policy)) {
  try {
    protections_ = start_warden();
  } catch (...) {
    dismiss_warden();
    throw;
  }
}

Sandbox::~Sandbox() { dismiss_warden(); }

template <typename Answer>
Answer Sandbox::ask(const message::Request& request) {
  message::Response response;
  try {
    message::send(socket_.get(), request);
    response = message::receive_response(socket_.get());
  } catch (...) {
    dismiss_warden();
    throw;
  }
  if (const auto* failure = std::get_if<message::Failure>(&response)) {
    if (failure->at_exec) throw ExecError(failure->cause);
    dismiss_warden();
    throw std::runtime_error(failure->cause);
  }
  return std::get<Answer>(std::move(response));
}

Protections Sandbox::start_warden() {
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a socket pair");
  socket_ = Descriptor(ends[0]);
  {
    const Descriptor theirs(ends[1]);
    // Nothing else of the user's environment, but Viva may need this to find its own libraries.
    std::vector<std::string> environment;
    if (const char* path = std::getenv("LD_LIBRARY_PATH"))
      environment.push_back(std::string("LD_LIBRARY_PATH=") + path);
    warden_ = spawn({"/proc/self/exe", std::string(warden_flag)}, environment, [&]() -> const char* {
      // In its own session, Ctrl-C does not reach the warden, which lives on to clean up.
      const bool done = ::setsid() >= 0 && ::dup2(theirs.get(), STDIN_FILENO) >= 0;
      return done ? nullptr : "cannot start the process that supervises programs";
    });
  }
  const char* temporary = std::getenv("TMPDIR");
  message::Setup setup{.confine = policy_.confine, .breakage = policy_.breakage};
  setup.temporary_folder = fs::absolute(temporary != nullptr && *temporary != '\0' ? temporary : "/tmp");
  for (const auto& path : policy_.hidden) {
    std::error_code missing;
    if (const fs::path real = fs::canonical(path, missing); !missing) setup.hidden.push_back(real);
  }
  return ask<Protections>(setup);
}

void Sandbox::dismiss_warden() {
  socket_ = Descriptor();
  files_with_warden_.reset();
  if (warden_ > 0) reap(std::exchange(warden_, 0));
}

Progress Sandbox::start(const Launch& launch) {
  if (!socket_ && start_warden() != protections_) {
    dismiss_warden();
    throw std::runtime_error("this machine no longer gives the protections that it gave at the start");
  }
  message::Start request{.launch = launch};
  if (std::exchange(files_with_warden_, launch.files) != launch.files) request.files = *launch.files;
  return ask<Progress>(std::move(request));
}

Progress Sandbox::type(const std::string& line) { return ask<Progress>(message::Type{line}); }

Progress Sandbox::end_input() { return ask<Progress>(message::Type{}); }

FileSet Sandbox::collect() { return ask<FileSet>(message::Collect{}); }

void Sandbox::move_out(const std::string& name, const fs::path& destination) {
  ask<FileSet>(message::MoveOut{name, destination});
}

void Sandbox::stop() noexcept {
  try {
    message::send(socket_.get(), message::Request{message::Stop{}});
  } catch (const std::exception&) {
    dismiss_warden();
  }
}

void become_warden_if_asked(int argc, char** argv) {
  if (argc == 2 && argv[1] == warden_flag) run_warden(STDIN_FILENO);
}

}  // namespace viva
