#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/text/number.hpp"

namespace viva {

/// A number that a reader could find in a text, and where it stands.
struct NumberReading {
  Number number;
  /// False for the 40 of "R40", say, which may be money or a name.
  bool is_sure = true;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// One spelling may give several, which overlap: "1,000", "Total-5".
std::vector<NumberReading> number_readings_in(const std::string& text);

}  // namespace viva
