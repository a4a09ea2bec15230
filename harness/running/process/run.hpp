#pragma once

#include <optional>
#include <string>

#include "running/process/enclosure.hpp"
#include "running/process/launch.hpp"
#include "running/process/meter.hpp"
#include "running/process/parked_runtime.hpp"
#include "running/process/process_tree.hpp"
#include "running/process/timekeeper.hpp"
#include "running/process/waiting.hpp"

namespace viva {

/// One program on its terminal, inside a warden. Destroying it kills the program's whole tree.
class Run {
 public:
  /// The enclosure must be prepared for the launch. Watching stops with an exception when `socket` closes.
  /// With `parked`, the program is a copy of that.
  Run(Enclosure& enclosure, ProcessTree& tree, const Launch& launch, int socket, const ParkedRuntime* parked = nullptr);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run();

  /// Returns when the program asks for input or has ended.
  Progress settle();
  /// Types a line, or end of input for none, and settles.
  Progress type(const std::optional<std::string>& line);

 private:
  using Clock = Meter::Clock;

  Sighting look() const;
  bool read_output();
  std::optional<Ending> ending();
  Ending finish(std::optional<Resource> exceeded);
  void make_last_call();
  Timekeeper::Step keep_time(Sighting sighting, bool takes_input);
  void note_guess(const Sighting& sighting);
  bool is_asking(const Sighting& sighting);
  Clock::duration patience_for(const Sighting& sighting) const;
  void pause(Clock::duration longest);

  Enclosure& enclosure_;
  ProcessTree& tree_;
  const Launch& launch_;
  int socket_;
  Account::FileAccess as_program_;
  Descriptor child_signals_;
  Connection connection_;
  Meter meter_;
  std::optional<Timekeeper> timekeeper_;
  Reaped reaped_;
  pid_t first_;
  Progress progress_;
  Interference interference_;
  std::uint64_t printed_ = 0;
  /// Since when it has looked as if the program may be asking, with nothing printed.
  std::optional<Clock::time_point> doubtful_since_;
  /// Once a program has asked with a timer running, it is not given as long again.
  bool asks_beside_timers_ = false;
};

}  // namespace viva
