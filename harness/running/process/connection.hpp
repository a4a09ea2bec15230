#pragma once

#include <array>
#include <optional>

#include "running/process/redirection.hpp"
#include "running/process/terminal.hpp"

namespace viva {

/// What one run's program reads from and prints to.
struct Connection {
  Terminal terminal;
  /// In place of the terminal, for a run on a whole input.
  std::optional<Redirection> redirection;

  /// The program's stdin, stdout and stderr.
  std::array<int, 3> streams() const {
    return redirection ? redirection->streams() : std::array{terminal.slave(), terminal.slave(), terminal.slave()};
  }
  /// Where the warden reads what it prints.
  int output() const { return redirection ? redirection->output() : terminal.master(); }
};

}  // namespace viva
