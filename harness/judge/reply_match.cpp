#include "judge/reply_match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "judge/line_match.hpp"
#include "text/control_codes.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

struct PrintedLine {
  std::string_view text;
  std::size_t number;
};

bool is_blank(std::string_view line, Match match) { return normalised(line, match).empty(); }

/// Drops the lines that the level ignores.
template <typename Line, typename IsBlank>
void drop_ignored(std::vector<Line>& lines, Match match, IsBlank blank) {
  if (match >= Match::text) std::erase_if(lines, blank);
  while (match == Match::layout && !lines.empty() && blank(lines.back())) lines.pop_back();
}

/// After `...`, any of several lines could have been meant; the one that shares the most words is shown.
std::size_t closest(const std::string& expected, const std::vector<PrintedLine>& lines,
                    const std::vector<std::size_t>& places) {
  constexpr std::size_t most_compared = 2000;
  const auto words = words_of(expected);
  const std::set<std::string> wanted(words.begin(), words.end());
  std::size_t best = places.front();
  std::ptrdiff_t most_shared = 0;
  for (std::size_t i = 0; i < std::min(places.size(), most_compared) && places[i] < lines.size(); ++i) {
    const auto shared =
        std::ranges::count_if(words_of(lines[places[i]].text), [&](const auto& word) { return wanted.contains(word); });
    if (shared > most_shared) {
      most_shared = shared;
      best = places[i];
    }
  }
  return best;
}

Difference difference_at(const LineMatcher& expected, const std::vector<PrintedLine>& lines, std::size_t place) {
  Difference difference{.expected = expected.text(), .line = lines.empty() ? 1 : lines.back().number + 1};
  if (place == lines.size()) return difference;
  difference.actual = lines[place].text;
  difference.line = lines[place].number;
  std::tie(difference.expected_at, difference.actual_at) = expected.first_difference(lines[place].text);
  return difference;
}

/// At `exact`, a line too many or too few is really a difference in the line break before it.
Difference line_break_difference(const PrintedLine& before, bool was_expected) {
  const std::string text(before.text);
  return {.expected = text + (was_expected ? "\n" : ""),
          .actual = text + (was_expected ? "" : "\n"),
          .expected_at = text.size(),
          .actual_at = text.size(),
          .line = before.number};
}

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

std::optional<Difference> compare_reply(const Pattern& expected, std::string_view reply, const Comparison& comparison) {
  const Match match = comparison.match;
  const std::string plain = match == Match::exact ? std::string(reply) : without_screen_codes(reply);
  std::vector<PrintedLine> lines;
  for (const std::string_view line : split(plain, '\n')) lines.push_back({line, lines.size() + 1});
  drop_ignored(lines, match, [&](const PrintedLine& line) { return is_blank(line.text, match); });
  std::vector<Pattern::Line> wanted = expected.lines;
  drop_ignored(wanted, match, [&](const Pattern::Line& line) {
    return !line.any_lines && !has_wildcard(line) && is_blank(without_screen_codes(to_string(line)), match);
  });

  // The places in the reply that the expected lines so far can lead to, ascending.
  std::vector<std::size_t> places{0};
  for (const Pattern::Line& line : wanted) {
    if (line.any_lines) {
      const std::size_t first = places.front();
      places.resize(lines.size() + 1 - first);
      std::iota(places.begin(), places.end(), first);
      continue;
    }
    const LineMatcher matcher(line, comparison);
    const bool may_be_a_dropped_line = match != Match::exact && matcher.matches("");
    std::vector<std::size_t> next;
    for (const std::size_t place : places) {
      const bool dropped_here = may_be_a_dropped_line && (match >= Match::text || place == lines.size());
      if (dropped_here && (next.empty() || next.back() != place)) next.push_back(place);
      if (place < lines.size() && matcher.matches(lines[place].text)) next.push_back(place + 1);
    }
    if (next.empty()) {
      if (match == Match::exact && places.front() == lines.size()) return line_break_difference(lines.back(), true);
      return difference_at(matcher, lines, closest(matcher.text(), lines, places));
    }
    places = std::move(next);
  }
  const std::size_t extra = places.back();
  if (extra == lines.size()) return std::nullopt;
  if (match == Match::exact && extra > 0 && lines[extra].text.empty())
    return line_break_difference(lines[extra - 1], false);
  const auto shown = std::find_if(lines.begin() + static_cast<std::ptrdiff_t>(extra), lines.end() - 1,
                                  [](const PrintedLine& line) { return !trim(line.text).empty(); });
  return Difference{.actual = std::string(shown->text), .line = shown->number};
}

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
  const std::string place =
      fmt::format("At line {}, column {} of {}", difference.line,
                  character_count(std::string_view(actual).substr(0, difference.actual_at)) + 1, whole);
  if (std::string_view(expected).substr(difference.expected_at).starts_with("{{"))
    return place + " the text does not fit the pattern.";
  if (got.empty()) return fmt::format("{}, {} is missing.", place, wanted);
  if (wanted.empty()) return fmt::format("{} there is {} where the line should end.", place, got);
  return fmt::format("{} there is {} where {} should be.", place, got, wanted);
}

}  // namespace viva
