#include "base/text/number.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"

namespace viva {

std::optional<std::string_view> Number::whole_digits() const {
  const std::string_view all = written;
  const std::size_t point = std::min(all.find_first_of(".eE"), all.size());
  if (point == 0 || all.find_first_not_of(".0", point) != std::string_view::npos) return std::nullopt;
  return all.substr(0, point).substr(std::min(all.find_first_not_of('0'), point - 1));
}

Number Number::operator-() const {
  Number negated = *this;
  negated.value = -value;
  return negated;
}

std::optional<Number> read_number(std::string_view text) {
  const std::string_view digits = text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
  const auto value = parse_number(text);
  if (!value && (digits.empty() || !std::ranges::all_of(digits, is_digit))) return std::nullopt;
  Number number = value.value_or(std::numeric_limits<double>::infinity() * (text.starts_with('-') ? -1 : 1));
  number.written = digits;
  return number;
}

std::string spelled(const Number& number) {
  const auto digits = number.whole_digits();
  return digits ? (number.value < 0 ? "-" : "") + std::string(*digits) : format_number(number.value);
}

}  // namespace viva
