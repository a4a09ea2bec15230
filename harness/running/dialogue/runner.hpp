#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

#include "base/model/run_settings.hpp"
#include "running/process/launch.hpp"

namespace viva {

/// A runner cannot start a file that Viva did not build. That is no fault of the machine.
class ForeignProgram : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Runs one program, one run at a time. Linux stays behind this. Faults of Viva or the machine are exceptions.
class Runner {
 public:
  /// What reaches the program besides its settings and input, as far as is known beforehand.
  enum class Disturbance { none, addresses, chance_and_time };

  virtual ~Runner() = default;

  /// Both return when the program asks for input or has ended. `start` stops the run before it.
  virtual Progress start(const RunSettings& settings) = 0;
  /// Types a line, or end of input for none.
  virtual Progress type(const std::optional<std::string>& line) = 0;
  /// Ends the run. Where its settings name outputs, gives the files that it made or changed.
  virtual FileSet stop() = 0;

  virtual Disturbance disturbance() const { return Disturbance::none; }
  /// Returns once a program that reads the real clock would see another second.
  virtual void let_time_pass() {}
  /// One that really runs the program each time.
  virtual Runner& without_memory() { return *this; }

  /// Calls `work` for the numbers below `count`, perhaps on several threads with a runner each, until it returns false
  /// for one. All below that one are still done.
  virtual void side_by_side(std::size_t count, const std::function<bool(std::size_t, Runner&)>& work) {
    for (std::size_t number = 0; number < count && work(number, *this); ++number) {
    }
  }
};

}  // namespace viva
