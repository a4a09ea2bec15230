#pragma once

#include <string>
#include <vector>

namespace viva {

/// The numbers that a reader could find in a text. One spelling may give several: "1,000", "Total-5".
struct ShownNumbers {
  std::vector<double> sure;
  /// Such as the 40 of "R40", which may be money or a name.
  std::vector<double> doubtful;
};

ShownNumbers numbers_shown_in(const std::string& text);

}  // namespace viva
