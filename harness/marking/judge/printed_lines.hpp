#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/model/finding.hpp"
#include "marking/judge/line_match.hpp"

/// What the comparisons of whole texts share.
namespace viva {

struct PrintedLine {
  std::string_view text;
  std::size_t number;
};

/// Composed, and without screen codes unless the level is `exact`.
std::string plain_text(std::string_view text, Match match);
/// The lines of a plain text, less those that the level ignores.
std::vector<PrintedLine> lines_that_count(std::string_view plain, Match match);
std::vector<Pattern::Line> lines_that_count(const Pattern& expected, Match match);

/// Of the `places` among the lines, the one that shares the most words with `expected`.
std::size_t closest_line(const std::string& expected, const std::vector<PrintedLine>& lines,
                         const std::vector<std::size_t>& places);

/// `place` may be the end of the lines.
Difference difference_at(const LineMatcher& expected, const std::vector<PrintedLine>& lines, std::size_t place);
/// The lines from `place` on should not be there.
Difference surplus_at(const std::vector<PrintedLine>& lines, std::size_t place, Match match);
/// At `exact`, a line too many or too few is really a difference in the line break before it.
Difference line_break_difference(const PrintedLine& before, bool was_expected);

}  // namespace viva
