#pragma once

#include <string>

namespace viva {

/// What of Viva's own doing has reached a run so far.
struct Interference {
  /// It read a clock, slept, polled for input or set the terminal's modes. Viva does all of those its own way.
  bool was_felt = false;
  /// The first thing that the confinement refused it or the machine lacked, such as "socket()"; "" for none.
  std::string denial;

  void add(const Interference& more) {
    was_felt |= more.was_felt;
    if (denial.empty()) denial = more.denial;
  }

  bool operator==(const Interference&) const = default;
};

}  // namespace viva
