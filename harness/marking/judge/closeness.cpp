#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text/strings.hpp"
#include "marking/judge/reply_match.hpp"

namespace viva {
namespace {

/// Exact wherever it is small, since the digits that two numbers share cancel before anything is rounded.
double distance_between(std::string_view one, std::string_view other, bool have_one_sign) {
  const auto digit = [](std::string_view digits, std::size_t place) {
    return place <= digits.size() ? digits[digits.size() - place] - '0' : 0;
  };
  double distance = 0;
  for (std::size_t place = std::max(one.size(), other.size()); place > 0; --place)
    distance = 10 * distance + digit(one, place) + (have_one_sign ? -digit(other, place) : digit(other, place));
  return std::abs(distance);
}

/// What is left of a zero after rounding, such as the 1.2246467991473532e-16 that is the sine of pi. A small quantity
/// that is meant, such as 1.6e-19 or 5e-15, lies lower or has fewer digits.
bool is_rounding_noise(const Number& number) {
  const std::string_view digits = std::string_view(number.written).substr(0, number.written.find_first_of("eE"));
  const std::string_view significant = digits.substr(std::min(digits.find_first_not_of("0."), digits.size()));
  const double size = std::abs(number.value);
  return size >= 1e-17 && size < 1e-13 && std::ranges::count_if(significant, is_digit) >= 5;
}

}  // namespace

bool is_within_tolerance(const Number& expected, const Number& actual, const std::optional<Tolerance>& tolerance) {
  const auto [amount, share] = tolerance.value_or(Tolerance{});
  const double allowed = std::max(amount, std::isfinite(expected.value) ? share * std::abs(expected.value) : 0);
  const auto wanted = expected.is_written_whole() ? expected.whole_digits() : std::nullopt;
  if (const auto got = actual.whole_digits(); wanted && got)
    return distance_between(*wanted, *got, (expected.value < 0) == (actual.value < 0)) <= allowed * (1 + 1e-15);
  // No share of a zero allows anything.
  if (share > 0 &&
      ((actual.value == 0 && is_rounding_noise(expected)) || (expected.value == 0 && is_rounding_noise(actual))))
    return true;
  // 5.6 is within 0.1 of 5.5, although not in binary.
  const double rounding = 2 * std::numeric_limits<double>::epsilon() * (std::abs(expected.value) + allowed);
  return std::isfinite(expected.value) &&
         std::abs(expected.value - actual.value) <= allowed + (allowed > 0 ? rounding : 0);
}

}  // namespace viva
