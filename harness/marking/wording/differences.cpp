#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"
#include "marking/wording/wording.hpp"

namespace viva {
namespace {

std::string name_at(const std::string& text, std::size_t at) {
  return at < text.size() ? character_name(first_character(std::string_view(text).substr(at))) : "";
}

/// The whole word or number that the difference falls in, if it falls in one.
std::string token_at(const std::string& text, std::size_t at, bool or_ends_there) {
  for (const Token& token : tokens_of(text)) {
    const bool readable = token.kind == Token::Kind::word || token.kind == Token::Kind::number;
    if (readable && token.offset <= at && at < token.offset + token.text.size() + (or_ends_there ? 1 : 0)) {
      return "'" + visible_line(token.text, 40) + "'";
    }
  }
  return "";
}

}  // namespace

std::string describe(const Difference& difference, std::string_view whole) {
  if (!difference.actual) return "An expected line is missing.";
  if (!difference.expected) return fmt::format("Line {} of {} should not be there.", difference.line, whole);
  const std::string& expected = *difference.expected;
  const std::string& actual = *difference.actual;
  if (actual.empty()) return fmt::format("Line {} of {} should not be blank.", difference.line, whole);
  if (expected.empty() && !trim(actual).empty())
    return fmt::format("Line {} of {} should be blank.", difference.line, whole);

  std::string wanted = name_at(expected, difference.expected_at);
  std::string got = name_at(actual, difference.actual_at);
  const auto is_plain = [](const std::string& name) { return !contains(name, "U+") && !contains(name, "byte"); };
  if (is_plain(wanted) && is_plain(got)) {
    const std::string wanted_token = token_at(expected, difference.expected_at, false);
    const std::string got_token = token_at(actual, difference.actual_at, false);
    const std::string wanted_word =
        got_token.empty() || !wanted_token.empty() ? wanted_token : token_at(expected, difference.expected_at, true);
    const std::string got_word =
        wanted_token.empty() || !got_token.empty() ? got_token : token_at(actual, difference.actual_at, true);
    if (!wanted_word.empty() && !got_word.empty() && wanted_word != got_word)
      std::tie(wanted, got) = std::pair(wanted_word, got_word);
  }
  const std::string place = fmt::format(
      "At line {}, column {} of {}", difference.line,
      difference.columns_cut + character_count(std::string_view(actual).substr(0, difference.actual_at)) + 1, whole);
  const auto holds_it = [&](const auto& wildcard) {
    return wildcard.first <= difference.expected_at && difference.expected_at < wildcard.second;
  };
  if (std::ranges::any_of(difference.wildcards, holds_it)) return place + " the text does not have the expected form.";
  if (got.empty()) return fmt::format("{}, {} is missing.", place, wanted);
  if (wanted.empty()) return fmt::format("{} there is {} where the line should end.", place, got);
  return fmt::format("{} there is {} where {} should be.", place, got, wanted);
}

}  // namespace viva
