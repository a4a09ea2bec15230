#include "marking/judge/printed_lines.hpp"

#include <algorithm>
#include <set>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"

namespace viva {
namespace {

bool is_blank(std::string_view line, Match match) { return normalised(line, match).empty(); }

/// Drops the lines that the level ignores.
template <typename Line, typename IsBlank>
void drop_ignored(std::vector<Line>& lines, Match match, IsBlank blank) {
  if (match >= Match::text) std::erase_if(lines, blank);
  while (match == Match::layout && !lines.empty() && blank(lines.back())) lines.pop_back();
}

}  // namespace

std::string plain_text(std::string_view text, Match match) {
  return composed(match == Match::exact ? std::string(text) : without_screen_codes(text));
}

std::vector<PrintedLine> lines_that_count(std::string_view plain, Match match) {
  std::vector<PrintedLine> lines;
  for (const std::string_view line : split(plain, '\n')) lines.push_back({line, lines.size() + 1});
  drop_ignored(lines, match, [&](const PrintedLine& line) { return is_blank(line.text, match); });
  return lines;
}

std::vector<Pattern::Line> lines_that_count(const Pattern& expected, Match match) {
  std::vector<Pattern::Line> wanted = expected.lines;
  drop_ignored(wanted, match, [&](const Pattern::Line& line) {
    return !line.any_lines && !has_wildcard(line) && is_blank(without_screen_codes(to_string(line)), match);
  });
  return wanted;
}

std::size_t closest_line(const std::string& expected, const std::vector<PrintedLine>& lines,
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
  Difference difference{.expected = expected.text(),
                        .line = lines.empty() ? 1 : lines.back().number + 1,
                        .wildcards = expected.wildcards()};
  if (place == lines.size()) return difference;
  difference.actual = lines[place].text;
  difference.line = lines[place].number;
  std::tie(difference.expected_at, difference.actual_at) = expected.first_difference(lines[place].text);
  return difference;
}

Difference surplus_at(const std::vector<PrintedLine>& lines, std::size_t place, Match match) {
  if (match == Match::exact && place > 0 && lines[place].text.empty())
    return line_break_difference(lines[place - 1], false);
  const auto shown = std::find_if(lines.begin() + static_cast<std::ptrdiff_t>(place), lines.end() - 1,
                                  [](const PrintedLine& line) { return !trim(line.text).empty(); });
  return {.actual = std::string(shown->text), .line = shown->number};
}

Difference line_break_difference(const PrintedLine& before, bool was_expected) {
  const std::string text(before.text);
  return {.expected = text + (was_expected ? "\n" : ""),
          .actual = text + (was_expected ? "" : "\n"),
          .expected_at = text.size(),
          .actual_at = text.size(),
          .line = before.number};
}

}  // namespace viva
