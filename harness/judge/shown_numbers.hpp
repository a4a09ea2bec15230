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

/// One of those, and where it stands. Readings of one spelling overlap.
struct NumberReading {
  double value = 0;
  bool is_sure = true;
  std::size_t begin = 0;
  std::size_t end = 0;
};
std::vector<NumberReading> number_readings_in(const std::string& text);

}  // namespace viva
