#include "marking/judge/shown_numbers.hpp"

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"

namespace viva {
namespace {

/// A hyphen that stands before a number, or before its currency.
struct Hyphen {
  std::size_t number_at = std::string::npos;
  /// After a word or another hyphen it may be a dash as well as a sign.
  bool may_be_a_dash = false;
};

/// "($5)" and "- $5" are debts to some.
bool may_open_a_debt(std::string_view before) {
  static const Regex opening(R"((?:- |\()\p{Sc} ?$)");
  return opening.found_in(utf8_suffix(before, 8));
}

/// Each "1,000" as "1000 ", so that all else stays in its place.
std::string with_thousands_joined(std::string text) {
  static const Regex grouped(R"(\d+(?:,\d{3}\b)+(?:\.\d+)?)");
  std::size_t at = 0;
  for (const std::string& number : grouped.all_matches(text)) {
    std::string joined = replace_all(number, ",", "");
    joined.resize(number.size(), ' ');
    at = text.find(number, at);
    text.replace(at, number.size(), joined);
  }
  return text;
}

void add_numbers(std::string_view text, std::vector<NumberReading>& readings) {
  Hyphen hyphen;
  Token last{Token::Kind::other, "", 0};
  for (const Token& token : tokens_of(text)) {
    const auto follows = [&](Token::Kind kind) {
      return last.kind == kind && last.offset + last.text.size() == token.offset;
    };
    // The hyphen of "1-3" is never a sign.
    if (token.text == "-" && !follows(Token::Kind::number)) {
      hyphen = {token.offset + 1 + currency_after_minus(text.substr(token.offset)),
                follows(Token::Kind::word) || text.substr(0, token.offset).ends_with('-')};
    }
    if (const auto value = token.kind == Token::Kind::number ? read_number(token.text) : std::nullopt) {
      const bool has_hyphen = hyphen.number_at == token.offset;
      const bool may_be_a_name =
          follows(Token::Kind::word) && last.text.size() == 1 && !contains(token.text, ".") && !has_hyphen;
      const auto add = [&](const Number& number, bool is_sure) {
        readings.push_back({number, is_sure, token.offset, token.offset + token.text.size()});
      };
      if (has_hyphen) add(-*value, true);
      if (!has_hyphen || hyphen.may_be_a_dash) add(*value, !may_be_a_name);
      // The minus of "A-78.54" may be a dash after all.
      if ((value->value < 0 && follows(Token::Kind::word)) || may_open_a_debt(text.substr(0, token.offset)))
        add(-*value, false);
    }
    last = token;
  }
}

}  // namespace

std::vector<NumberReading> number_readings_in(const std::string& text) {
  const std::string plain = replace_all(text, "\u2212", "-");
  std::vector<NumberReading> readings;
  add_numbers(plain, readings);
  const std::string joined = with_thousands_joined(plain);
  if (joined != plain) add_numbers(joined, readings);
  return readings;
}

}  // namespace viva
