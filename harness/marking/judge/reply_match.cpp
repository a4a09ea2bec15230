#include "marking/judge/reply_match.hpp"

#include <numeric>

#include "marking/judge/printed_lines.hpp"

namespace viva {

std::optional<Difference> compare_reply(const Pattern& expected, std::string_view reply, const Comparison& comparison) {
  const Match match = comparison.match;
  const std::string plain = plain_text(reply, match);
  const std::vector<PrintedLine> lines = lines_that_count(plain, match);
  const std::vector<Pattern::Line> wanted = lines_that_count(expected, match);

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
      // After `...`, any of several lines could have been meant.
      return difference_at(matcher, lines, closest_line(matcher.text(), lines, places));
    }
    places = std::move(next);
  }
  if (places.back() == lines.size()) return std::nullopt;
  return surplus_at(lines, places.back(), match);
}

std::optional<Difference> compare_literally(std::string_view expected, std::string_view reply,
                                            const Comparison& comparison) {
  const Match match = comparison.match;
  const std::string plain = plain_text(reply, match);
  const std::string plain_expected = plain_text(expected, match);
  const std::vector<PrintedLine> lines = lines_that_count(plain, match);
  const std::vector<PrintedLine> wanted = lines_that_count(plain_expected, match);
  for (std::size_t place = 0; place < wanted.size(); ++place) {
    if (place < lines.size() && lines[place].text == wanted[place].text) continue;
    if (match == Match::exact && place == lines.size()) return line_break_difference(lines.back(), true);
    const LineMatcher matcher(literal_pattern(wanted[place].text).lines.front(), comparison);
    if (place == lines.size() || !matcher.matches(lines[place].text)) return difference_at(matcher, lines, place);
  }
  if (wanted.size() == lines.size()) return std::nullopt;
  return surplus_at(lines, wanted.size(), match);
}

std::optional<Difference> reply_difference(const Dialogue& dialogue, std::size_t step, const Pattern& expected,
                                           const std::string& reply) {
  auto difference = compare_reply(expected, reply, dialogue.comparison);
  // A YAML block ends with a line break, which the prompt on its last line does not have.
  const bool is_last_prompt = step + 1 == dialogue.script.size() && dialogue.end.kind == ExpectedEnd::Kind::waits;
  return difference && is_last_prompt && !compare_reply(expected, reply + "\n", dialogue.comparison) ? std::nullopt
                                                                                                     : difference;
}

}  // namespace viva
