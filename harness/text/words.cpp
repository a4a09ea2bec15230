#include "text/words.hpp"

#include <fmt/core.h>

#include <charconv>

#include "text/strings.hpp"
#include "text/utf8.hpp"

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

/// The minus of "-$5" is a sign although no digit follows it.
bool signs_an_amount(std::string_view text) {
  if (text.size() < 3 || text.front() != '-') return false;
  const Character symbol = first_character(text.substr(1));
  return contains("$£€¥₹", text.substr(1, symbol.size)) && number_length(text.substr(1 + symbol.size), false) > 0;
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  bool attached = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const Character first = first_character(rest);
    const CharacterKind kind = kind_of(first);
    Token token{Token::Kind::other, rest.substr(0, first.size), at};
    if (const std::size_t length =
            number_length(rest, attached || (at > 0 && text[at - 1] == rest[0] && !is_digit(rest[0])))) {
      token = {Token::Kind::number, rest.substr(0, length), at};
    } else if (kind == CharacterKind::letter) {
      token = {Token::Kind::word, rest.substr(0, word_length(rest)), at};
    } else if (kind == CharacterKind::punctuation && (attached || !signs_an_amount(rest))) {
      token.kind = Token::Kind::punctuation;
    }
    attached = token.kind == Token::Kind::number || token.kind == Token::Kind::word;
    if (kind != CharacterKind::space) tokens.push_back(token);
    at += token.text.size();
  }
  return tokens;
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

}  // namespace viva
