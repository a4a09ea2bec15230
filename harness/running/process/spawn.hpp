#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace viva {

/// The kernel would not execute the file.
class ExecError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Runs in the child between fork and exec. Returns null, or what it could not do, with the cause in errno.
/// Where the caller has threads it may make plain system calls only.
using ChildSetup = std::function<const char*()>;

/// Until exec, the child has a copy of the caller's memory, or borrows it (vfork). That is much quicker, but only
/// for a caller without threads or signal handlers.
enum class Memory { copied, borrowed };

/// Starts `command` and leaves reaping it to the caller. Throws ExecError, or std::system_error for other failures.
pid_t spawn(const std::vector<std::string>& command, const std::vector<std::string>& environment,
            const ChildSetup& setup, Memory memory = Memory::copied);

/// Waits for a child and gives its raw wait status.
int reap(pid_t child);

/// Runs one of the machine's own tools, unconfined and in the user's environment, and gives what it printed on both
/// streams. Nothing when it fails or stalls. Never use this for a submission.
std::optional<std::string> ask_trusted_tool(const std::vector<std::string>& command);

}  // namespace viva
