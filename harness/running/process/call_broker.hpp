#pragma once

#include <string>
#include <utility>

#include "base/system/descriptor.hpp"
#include "base/system/files.hpp"
#include "running/process/syscall_filter.hpp"

namespace viva {

/// Answers the calls that the seccomp filter passes on. Most it denies, and notes that it has. Where Landlock alone
/// confines files, it does two things for programs that Landlock could allow only by allowing far more. It never reads
/// a program's paths, so no program can steer it out of the scratch folder.
/// - O_TMPFILE gives an unnamed file there. The C library's tmpfile() asks in /tmp, whatever TMPDIR says.
/// - A chmod that makes a file executable, as a linker's does, makes all files there so, like those it was given.
class CallBroker {
 public:
  CallBroker(CallFilter filter, fs::path scratch) : filter_(std::move(filter)), scratch_(std::move(scratch)) {}

  /// Readable while a program waits for an answer. Negative where the kernel passes on no requests.
  int requests() const { return filter_.listener.get(); }
  /// Gives the call, as in "socket()", if it was denied; otherwise "".
  std::string answer_one() const;

 private:
  CallFilter filter_;
  fs::path scratch_;
};

}  // namespace viva
