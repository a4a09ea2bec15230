#pragma once

#include <stdexcept>

#include "running/preload/shared_state.hpp"
#include "running/process/enclosure.hpp"
#include "running/process/launch.hpp"
#include "running/process/process_tree.hpp"

namespace viva {

/// The runtime would not park, or gave no copy. Once what is left of it has been killed, the program can start plainly.
class NoWarmStart : public std::runtime_error {
 public:
  NoWarmStart() : std::runtime_error("the runtime cannot be copied") {}
};

/// True when a runtime starts up alike for both: they differ at most in what their files and their input hold.
bool start_alike(const Launch& one, const Launch& other);

/// A runtime that has started up and waits to be copied; see preload/copy_order.hpp. It is given only the names of the
/// files, so it never holds anything of a student's, and nothing can pass through it from one run to another.
class ParkedRuntime {
 public:
  /// No program may be running. The enclosure has to be prepared again afterwards. Throws NoWarmStart.
  ParkedRuntime(Enclosure& enclosure, ProcessTree& tree, Launch launch);
  ParkedRuntime(const ParkedRuntime&) = delete;
  ParkedRuntime& operator=(const ParkedRuntime&) = delete;
  ~ParkedRuntime();

  bool serves(const Launch& launch) const;
  /// What starting up took. A copy is charged with it, so that no limit is easier to keep than in a plain run.
  const Process& start_up() const { return start_up_; }
  /// Starts the launch that the enclosure is prepared for, as a child of this process. Throws NoWarmStart.
  pid_t copy(const Launch& launch, const Connection& connection) const;

 private:
  pid_t await_answer() const;

  Enclosure& enclosure_;
  ProcessTree& tree_;
  Launch launch_;
  Descriptor socket_;
  Process start_up_;
  /// The supplied clock and chance, as they stood when it parked.
  preload::SharedState state_{};
};

}  // namespace viva
