#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "model/result.hpp"
#include "report/style.hpp"

/// The parts of a failure's explanation that quote the program.
namespace viva {

/// The lines of the last few turns up to the fault, with typed input marked. Of a player's game, all.
std::vector<Spans> excerpt_lines(const Verdict& verdict);

/// The line that opens each run of a player's game.
std::string start_of_a_run(const Turn& start);

/// Two lines that are aligned at their first difference, and never look the same.
struct ComparedLines {
  Spans expected;
  Spans actual;
  /// Where they part, from 0; absent when one of them is blank or missing.
  std::optional<std::size_t> column;
};
ComparedLines compared_lines(const Difference& difference);

/// Those two for a terminal, as whole lines.
std::string dialogue_excerpt(const Verdict& verdict, const Style& style);
std::string aligned_difference(const Difference& difference, const Style& style);

/// A runtime's trace says no more than the verdict's diagnosis does.
std::string without_its_trace(const std::string& output, const Verdict& verdict);
/// "13 |     taken[turn] = take;".
Spans source_line(const Place& place);
/// False without a line, and where a compiler has quoted it already.
bool shows_its_line(const Verdict& verdict);
/// The message as far as it goes before that line. The verdict's remark follows the line.
std::string opening_of(const Verdict& verdict);

}  // namespace viva
