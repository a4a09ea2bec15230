#include "judge/reply_match.hpp"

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

}  // namespace

std::optional<Difference> compare_reply(const Pattern& expected, std::string_view reply, const Comparison& comparison) {
  const Match match = comparison.match;
  const std::string plain = composed(match == Match::exact ? std::string(reply) : without_screen_codes(reply));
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

bool matches_in_ascii(Pattern expected, std::string_view reply, const Comparison& comparison) {
  for (Pattern::Line& line : expected.lines) {
    for (auto& piece : line.pieces) piece.text = only_its_ascii(piece.text);
  }
  return !compare_reply(expected, only_its_ascii(reply), comparison);
}

}  // namespace viva
