#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/model/circumstances.hpp"
#include "base/model/ending.hpp"
#include "base/model/file_set.hpp"
#include "base/model/interference.hpp"
#include "base/model/limits.hpp"

namespace viva {

struct Launch {
  /// The first word is a path: absolute, or relative to the files.
  std::vector<std::string> command;
  /// Copied afresh into the program's working folder.
  std::shared_ptr<const FileSet> files = std::make_shared<const FileSet>();
  /// Made after the files, where none is in the way. A path may lead one folder up.
  Links links;
  /// Absolute paths that it may read besides the system's programs and libraries.
  std::vector<std::string> readable;
  /// Folders that come before the system's in its PATH: absolute, or relative to the files.
  std::vector<std::string> search_path;
  /// NAME=value, besides the fixed ones or in their place.
  std::vector<std::string> environment;
  /// A file of Viva's that a compiler may read as ../name, while the folder that holds it stays out of sight.
  struct Loan {
    std::string name;
    std::string path;
  };
  Loan lent;
  Limits limits;
  /// Absent for builds and probes of tools, which get the machine's own chance and time.
  std::optional<Circumstances> circumstances;
  /// False for a build, which gets no input, and for a run on a whole `input`.
  bool interactive = true;
  /// When set, the program reads this in place of a terminal, and its stderr is kept apart.
  std::optional<std::string> input;
  /// The run may be a copy of a runtime that has started already. That needs `circumstances`.
  bool may_start_warm = false;
  /// How long silence must last to count as asking, where the kernel does not show it. From 600 ms, it also
  /// applies at every turn to a program that reads while a timer runs.
  std::chrono::milliseconds quiet_period{150};
  /// A signal for a program that has passed a limit. It gets a moment more, to say where it is, and the end of what
  /// it prints in that moment is added to its output.
  struct LastCall {
    int signal = 0;
    bool repeats = false;
  };
  LastCall last_call;

  Circumstances::Pace pace() const { return circumstances.value_or(Circumstances{}).pace; }
};

/// What a program did from one input until it asked for the next or ended.
struct Progress {
  std::string output;
  Ending ending;
  /// True when silence, not the kernel, said that it was asking.
  bool guessed = false;
  /// See Transcript::warnings. A runner fills this.
  std::vector<std::string> warnings;
  /// See Transcript::errors.
  std::string errors;
  /// The processor time of the run so far.
  std::chrono::milliseconds cpu{0};
  /// The time of this reply, as the wall limit counts it.
  std::chrono::milliseconds spent{0};
  Interference interference;
};

}  // namespace viva
