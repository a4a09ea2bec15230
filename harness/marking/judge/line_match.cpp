#include "marking/judge/line_match.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"
#include "marking/judge/reply_match.hpp"

namespace viva {
namespace {

std::string single_spaced(std::string_view text) {
  std::string spaced;
  for (const char c : text) {
    if (!is_space(c) || !spaced.ends_with(' ')) spaced += is_space(c) ? ' ' : c;
  }
  return spaced;
}

bool is_close(std::string_view expected, std::string_view actual, const Tolerance& tolerance) {
  const auto wanted = read_number(expected);
  const auto got = read_number(actual);
  return wanted && got ? is_within_tolerance(*wanted, *got, tolerance) : expected == actual;
}

std::vector<Token> numbers_in(std::string_view text) {
  std::vector<Token> tokens = tokens_of(text);
  std::erase_if(tokens, [](const Token& token) { return token.kind != Token::Kind::number; });
  return tokens;
}

/// `actual`, with each number that is close enough to its counterpart spelled as in `expected`.
std::string with_expected_numbers(std::string_view actual, std::string_view expected, const Tolerance& tolerance) {
  const auto wanted = numbers_in(expected);
  const auto got = numbers_in(actual);
  std::string respelled;
  std::size_t done = 0;
  for (std::size_t i = 0; i < std::min(wanted.size(), got.size()) && is_close(wanted[i].text, got[i].text, tolerance);
       ++i) {
    respelled.append(actual.substr(done, got[i].offset - done)).append(wanted[i].text);
    done = got[i].offset + got[i].text.size();
  }
  return respelled.append(actual.substr(done));
}

/// What is compared of a line without wildcards. A tolerance is for values, so there the sign goes with the number.
std::string comparable(std::string_view line, const Comparison& comparison) {
  return comparison.tolerance ? normalised(with_signs_on_numbers(line), comparison.match)
                              : normalised(line, comparison.match);
}

/// A regex for literal text, in which each number also stands for those of `actual` that are close enough.
std::string literal_regex(std::string_view text, std::string_view actual, const std::optional<Tolerance>& tolerance) {
  if (!tolerance) return Regex::quote(text);
  constexpr std::size_t longest_choice = 10'000;
  std::string regex;
  std::size_t done = 0;
  for (const Token& wanted : numbers_in(text)) {
    std::string choice = Regex::quote(wanted.text);
    for (const Token& got : numbers_in(actual)) {
      if (choice.size() + got.text.size() < longest_choice && is_close(wanted.text, got.text, *tolerance))
        choice += "|" + Regex::quote(got.text);
    }
    regex += Regex::quote(text.substr(done, wanted.offset - done)) + "(?:" + choice + ")";
    done = wanted.offset + wanted.text.size();
  }
  return regex + Regex::quote(text.substr(done));
}

bool separates_words(std::string_view character) { return !character.empty() && words_of(character).empty(); }

using Offsets = std::pair<std::size_t, std::size_t>;

Offsets first_differing_character(std::string_view a, std::string_view b, bool any_spacing) {
  std::size_t i = 0;
  std::size_t j = 0;
  const auto skip_spaces = [&] {
    while (i < a.size() && is_space(a[i])) ++i;
    while (j < b.size() && is_space(b[j])) ++j;
  };
  if (any_spacing) skip_spaces();
  while (i < a.size() && j < b.size()) {
    if (any_spacing && is_space(a[i]) && is_space(b[j])) {
      skip_spaces();
      continue;
    }
    const std::size_t size = first_character(a.substr(i)).size;
    if (a.substr(i, size) != b.substr(j, size)) break;
    i += size;
    j += size;
  }
  return {i, j};
}

std::optional<Offsets> first_differing_token(std::string_view a, std::string_view b, const Comparison& comparison) {
  auto left = tokens_of(a);
  auto right = tokens_of(b);
  if (comparison.match == Match::words) {
    for (auto* tokens : {&left, &right})
      std::erase_if(*tokens, [](const Token& token) { return token.kind == Token::Kind::punctuation; });
  }
  const auto [in_a, in_b] = std::ranges::mismatch(left, right, [&](const Token& x, const Token& y) {
    return normalised(x.text, comparison.match) == normalised(y.text, comparison.match) ||
           (comparison.tolerance && is_close(x.text, y.text, *comparison.tolerance));
  });
  if (in_a == left.end() && in_b == right.end()) return std::nullopt;
  return Offsets{in_a == left.end() ? a.size() : in_a->offset, in_b == right.end() ? b.size() : in_b->offset};
}

}  // namespace

std::string normalised(std::string_view line, Match match) {
  switch (match) {
    case Match::exact:
      return std::string(line);
    case Match::layout:
      return std::string(trim_end(line));
    case Match::text:
      return single_spaced(trim(line));
    default:
      return join(words_of(line), " ");
  }
}

LineMatcher::LineMatcher(const Pattern::Line& expected, const Comparison& comparison)
    : expected_(expected), comparison_(comparison) {
  for (auto& piece : expected_.pieces) {
    if (!piece.is_regex && comparison.match != Match::exact) piece.text = without_screen_codes(piece.text);
    piece.text = composed(piece.text);
  }
  text_ = to_string(expected_);
  normal_ = comparable(text_, comparison);
}

std::vector<Offsets> LineMatcher::wildcards() const {
  std::vector<Offsets> places;
  std::size_t at = 0;
  for (const auto& piece : expected_.pieces) {
    const std::size_t begin = std::exchange(at, at + to_string(Pattern::Line{{piece}}).size());
    if (piece.is_regex) places.emplace_back(begin, at);
  }
  return places;
}

std::string LineMatcher::regex_source(Match level, std::string_view actual) const {
  std::string source = level == Match::words ? "(?i)" : "";
  for (const auto& piece : expected_.pieces) {
    const bool first = &piece == &expected_.pieces.front();
    const bool last = &piece == &expected_.pieces.back();
    if (piece.is_regex) {
      source += "(?:" + piece.text + ")";
    } else if (level == Match::words) {
      // Words that the expected text sets apart from a wildcard must be apart in the reply too.
      const std::string words = normalised(piece.text, level);
      const char* apart = "(?:^| |$)";
      if (!first) source += separates_words(piece.text.substr(0, first_character(piece.text).size)) ? apart : " ?";
      source += literal_regex(words, actual, comparison_.tolerance);
      if (!last && !words.empty()) source += separates_words(piece.text.substr(piece.text.size() - 1)) ? apart : " ?";
    } else {
      std::string text = level == Match::text ? single_spaced(piece.text) : piece.text;
      if (first && level == Match::text && text.starts_with(' ')) text.erase(0, 1);
      const std::string_view kept = level == Match::exact ? text : trim_end(text);
      source += literal_regex(kept, actual, comparison_.tolerance);
      // The space before a wildcard that matches nothing was trimmed with the end of the line.
      if (!last && kept.size() < text.size()) source += "(?:" + Regex::quote(text.substr(kept.size())) + "|$)";
    }
  }
  return source;
}

bool LineMatcher::matches_wildcards(std::string_view actual, Match level) const {
  const std::string line = to_valid_utf8(normalised(actual, level));
  auto& regex = regexes_.at(static_cast<std::size_t>(level));
  if (!regex || comparison_.tolerance) regex.emplace(regex_source(level, line));
  return regex->matches(line);
}

bool LineMatcher::matches(std::string_view actual) const {
  if (has_wildcard(expected_)) {
    // A wildcard may speak of spaces or punctuation that this level removes, so the stricter levels count too.
    for (int level = static_cast<int>(comparison_.match); level >= 0; --level) {
      if (matches_wildcards(actual, static_cast<Match>(level))) return true;
    }
    return false;
  }
  const std::string line = comparable(actual, comparison_);
  return line == normal_ ||
         (comparison_.tolerance && with_expected_numbers(line, normal_, *comparison_.tolerance) == normal_);
}

std::pair<std::size_t, std::size_t> LineMatcher::first_difference(std::string_view actual) const {
  if (comparison_.match == Match::words || comparison_.tolerance) {
    if (const auto offsets = first_differing_token(text_, actual, comparison_)) return *offsets;
  }
  Offsets offsets = first_differing_character(text_, actual, comparison_.match >= Match::text);
  // Step over each wildcard to where the text after it is found, so that the real difference is the one shown.
  std::size_t start = 0;
  for (std::size_t i = 0; i + 1 < expected_.pieces.size(); ++i) {
    const auto& piece = expected_.pieces[i];
    const std::size_t end = start + piece.text.size() + (piece.is_regex ? 4 : 0);
    if (piece.is_regex && offsets.first == start) {
      const auto caught = Regex("^(" + piece.text + ")").capture(actual.substr(offsets.second));
      if (!caught || offsets.second + caught->size() == actual.size()) break;
      const std::size_t after = offsets.second + caught->size();
      const Offsets further =
          first_differing_character(std::string_view(text_).substr(end), actual.substr(after), false);
      offsets = {end + further.first, after + further.second};
    }
    start = end;
  }
  return offsets;
}

}  // namespace viva
