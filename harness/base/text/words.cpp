#include "base/text/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"

namespace viva {
namespace {

/// The length of the number that `text` opens with, or 0. Right after a word or number, only a digit opens one.
std::size_t number_length(std::string_view text, bool attached) {
  const auto digit_at = [&](std::size_t at) { return at < text.size() && is_digit(text[at]); };
  const auto one_of = [&](std::size_t at, std::string_view set) {
    return at < text.size() && contains(set, text.substr(at, 1));
  };
  if (attached && !digit_at(0)) return 0;
  std::size_t at = one_of(0, "+-") ? 1 : 0;
  const std::size_t digits_start = at;
  while (digit_at(at)) ++at;
  if (one_of(at, ".") && digit_at(at + 1)) {
    for (++at; digit_at(at);) ++at;
  }
  if (at == digits_start) return 0;
  if (const std::size_t exponent = at + (one_of(at + 1, "+-") ? 2 : 1); one_of(at, "eE") && digit_at(exponent)) {
    for (at = exponent; digit_at(at);) ++at;
  }
  return at;
}

bool opens_with_letter(std::string_view text) {
  return !text.empty() && kind_of(first_character(text)) == CharacterKind::letter;
}

std::size_t word_length(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size()) {
    const Character next = first_character(text.substr(at));
    const bool apostrophe = next.code == U'\'' || next.code == U'’';
    if (!opens_with_letter(text.substr(at > 0 && apostrophe ? at + next.size : at))) break;
    at += next.size;
  }
  return at;
}

/// A hyphen after a word is no sign, except between a short currency and an amount with decimals: "R-40.50".
bool is_a_debt_in(const Token& currency, std::string_view text) {
  static const Regex letters("[A-Z][a-z]?|kr");
  static const Regex amount(R"(^-[\d,]+\.\d)");
  return text.front() == '-' && letters.matches(currency.text) && amount.found_in(text);
}

}  // namespace

std::size_t currency_after_minus(std::string_view text) {
  static const Regex close_up(R"(^-([A-Z]{0,3}\p{Sc} ?|(?:[A-Z]{1,3}|[A-Z][a-z]|kr)\.?)\.?\d)");
  // Letters that stand apart may be an item of a list, unless cents follow.
  static const Regex apart(R"(^-((?:[A-Z]{1,3}|[A-Z][a-z]|kr)\.? )[\d,]+\.\d\d\b)");
  if (text.size() < 3 || text[0] != '-' || text[1] == '-' || is_space(text[1])) return 0;
  const auto currency = close_up.capture(text);
  return currency ? currency->size() : apart.capture(text).value_or("").size();
}

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  bool attached = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const Character first = first_character(rest);
    const CharacterKind kind = kind_of(first);
    Token token{Token::Kind::other, rest.substr(0, first.size), at};
    attached = attached && !is_a_debt_in(tokens.back(), rest);
    if (const std::size_t length =
            number_length(rest, attached || (at > 0 && text[at - 1] == rest[0] && !is_digit(rest[0])))) {
      token = {Token::Kind::number, rest.substr(0, length), at};
    } else if (kind == CharacterKind::letter) {
      token = {Token::Kind::word, rest.substr(0, word_length(rest)), at};
    } else if (kind == CharacterKind::punctuation && (attached || currency_after_minus(rest) == 0)) {
      token.kind = Token::Kind::punctuation;
    }
    attached = token.kind == Token::Kind::number || token.kind == Token::Kind::word;
    if (kind != CharacterKind::space) tokens.push_back(token);
    at += token.text.size();
  }
  return tokens;
}

std::string with_signs_on_numbers(std::string_view text) {
  std::string moved(text);
  for (const Token& token : tokens_of(text)) {
    if (token.kind != Token::Kind::other) continue;
    const std::string_view currency = text.substr(token.offset + 1, currency_after_minus(text.substr(token.offset)));
    // After letters it would be read as a hyphen.
    if (!currency.empty() && std::ranges::none_of(currency, is_name_character))
      moved.replace(token.offset, currency.size() + 1, std::string(currency) + "-");
  }
  return moved;
}

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  for (const Token& token : tokens_of(text)) {
    if (token.kind == Token::Kind::punctuation) continue;
    words.push_back(replace_all(replace_all(fold_case(token.text), "'", ""), "’", ""));
  }
  return words;
}

std::string shape_of(std::string_view line) {
  std::vector<std::string> words;
  for (const Token& token : tokens_of(line)) {
    if (token.kind == Token::Kind::word) words.push_back(fold_case(token.text));
    if (token.kind == Token::Kind::number) words.emplace_back("#");
  }
  return join(words, " ");
}

std::optional<double> parse_number(std::string_view text) {
  if (text.empty() || number_length(text, false) != text.size()) return std::nullopt;
  if (text.front() == '+') text.remove_prefix(1);
  double value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{}) return std::nullopt;
  return value;
}

std::string format_number(double value) {
  std::string text = fmt::format("{:.6f}", value);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text == "-0" ? "0" : text;
}

std::string fraction(std::optional<double> score, double max_score) {
  return (score ? format_number(*score) : "?") + "/" + format_number(max_score);
}

}  // namespace viva
