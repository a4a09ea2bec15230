#pragma once

// Programs run under a warden: a second, single-threaded process of this executable that starts, watches and
// confines one program at a time. Viva holds one end of a socket and the warden the other, as its stdin. The warden
// holds both ends of the program's terminal. When the socket closes, for whatever reason, the warden kills the
// program's tree, removes its scratch folder and exits.

#include <sys/types.h>

#include <string>
#include <vector>

#include "base/model/protections.hpp"
#include "base/system/descriptor.hpp"
#include "base/system/files.hpp"
#include "running/process/breakage.hpp"
#include "running/process/launch.hpp"
#include "running/process/messages.hpp"

namespace viva {

struct SandboxPolicy {
  /// Kept from programs even where they lie among the system's folders.
  std::vector<fs::path> hidden;
  /// False turns off everything but the limits; tests and benchmarks compare against that.
  bool confine = true;
  Breakage breakage;
};

/// One warden, for one thread. Every failure of Viva or the machine is an exception, after which the next `start`
/// gets a new warden if need be. What a program does is a value.
class Sandbox {
 public:
  explicit Sandbox(SandboxPolicy policy = {});
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  const SandboxPolicy& policy() const { return policy_; }
  const Protections& protections() const { return protections_; }

  /// Each returns when the program asks for input or has ended. `start` stops the program before it.
  Progress start(const Launch& launch);
  Progress type(const std::string& line);
  Progress end_input();

  /// Stops the program and gives the files in its working folder.
  FileSet collect();
  /// Stops the program and moves one of those files into an existing one, without holding it in memory.
  void move_out(const std::string& name, const fs::path& destination);
  void stop() noexcept;

 private:
  Protections start_warden();
  void dismiss_warden();
  template <typename Answer>
  Answer ask(const message::Request& request);

  SandboxPolicy policy_;
  Descriptor socket_;
  pid_t warden_ = 0;
  std::shared_ptr<const FileSet> files_with_warden_;
  Protections protections_;
};

/// Call first in `main`: never returns when this process was started as a warden.
void become_warden_if_asked(int argc, char** argv);

}  // namespace viva
