#pragma once

#include <string>
#include <vector>

#include "base/model/protections.hpp"
#include "reporting/terminal/style.hpp"

namespace viva {

/// Something that a machine has or lacks, and what that means.
struct Facility {
  bool present;
  std::string name;
  std::string detail;
};

/// What `viva doctor` prints.
std::string machine_report(const Protections& protections, const std::vector<Facility>& toolchains, const Style& style);

/// Why programs are not confined here, as one sentence; "" when they are.
std::string why_unconfined(const Protections& protections);

}  // namespace viva
