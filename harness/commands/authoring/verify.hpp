#pragma once

#include <string>

#include "base/model/lab.hpp"
#include "reporting/terminal/style.hpp"

namespace viva {

struct Verification {
  std::string report;
  bool holds = false;
  /// Viva or the machine kept something from being tried.
  bool met_error = false;
};

/// Checks that the reference passes every case, repeatably, and that each faulty solution is caught.
Verification verify_lab(const Lab& lab, const Style& style);

}  // namespace viva
