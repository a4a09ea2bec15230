#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace viva {

struct Token {
  enum class Kind { word, number, punctuation, other };
  Kind kind;
  std::string_view text;
  std::size_t offset;
};

/// Splits text at spaces and wherever the kind changes. A number keeps its sign, decimals and exponent, but the
/// hyphen of "1-3" is punctuation. A word keeps an inner apostrophe.
std::vector<Token> tokens_of(std::string_view text);

/// The length of the currency between a minus that opens `text` and its number: the "$" of "-$5", the "Rs." of
/// "-Rs.5". 0 for none.
std::size_t currency_after_minus(std::string_view text);
/// With "-$5" as "$-5", so that each number has its sign.
std::string with_signs_on_numbers(std::string_view text);

/// Words, numbers and symbols in lower case, without punctuation.
std::vector<std::string> words_of(std::string_view text);

/// A line's words with every number as "#": what stays the same when a program says one thing about other values.
std::string shape_of(std::string_view line);

/// The value of a plain decimal number. "010" is ten; "nan", "inf" and "0x10" are not numbers.
std::optional<double> parse_number(std::string_view text);
/// The shortest plain spelling, to at most six decimals.
std::string format_number(double value);

/// "18/20", or "?/20" for no score.
std::string fraction(std::optional<double> score, double max_score);

}  // namespace viva
