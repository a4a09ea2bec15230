#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace viva {

/// A number as it was written. A double alone would not tell large whole numbers apart.
struct Number {
  Number(double number = 0) : value(number) {}  // NOLINT(google-explicit-constructor)

  double value;
  /// Without a sign. Empty for one that was not read from a text.
  std::string written;

  /// Its digits without leading zeros, if it is written with no exponent and no decimals but zeros.
  std::optional<std::string_view> whole_digits() const;
  bool is_written_whole() const { return !written.empty() && written.find_first_of(".eE") == std::string::npos; }
  Number operator-() const;
};

/// As `parse_number`, and also a whole number that is too large for a double.
std::optional<Number> read_number(std::string_view text);
std::string spelled(const Number& number);

}  // namespace viva
