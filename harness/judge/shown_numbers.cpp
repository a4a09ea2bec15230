#include "judge/shown_numbers.hpp"

#include "text/regex.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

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

void add_numbers(std::string_view text, ShownNumbers& numbers) {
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
    if (const auto value = token.kind == Token::Kind::number ? parse_number(token.text) : std::nullopt) {
      const bool has_hyphen = hyphen.number_at == token.offset;
      const bool may_be_a_name =
          follows(Token::Kind::word) && last.text.size() == 1 && !contains(token.text, ".") && !has_hyphen;
      if (has_hyphen) numbers.sure.push_back(-*value);
      if (!has_hyphen || hyphen.may_be_a_dash) (may_be_a_name ? numbers.doubtful : numbers.sure).push_back(*value);
      // The minus of "A-78.54" may be a dash after all.
      if ((*value < 0 && follows(Token::Kind::word)) || may_open_a_debt(text.substr(0, token.offset)))
        numbers.doubtful.push_back(-*value);
    }
    last = token;
  }
}

}  // namespace

ShownNumbers numbers_shown_in(const std::string& text) {
  static const Regex thousands(R"((\d),(\d{3})\b)");
  const std::string plain = replace_all(text, "\u2212", "-");
  ShownNumbers numbers;
  add_numbers(plain, numbers);
  if (thousands.found_in(plain))
    add_numbers(thousands.replace_all(thousands.replace_all(plain, R"(\1\2)"), R"(\1\2)"), numbers);
  return numbers;
}

}  // namespace viva
