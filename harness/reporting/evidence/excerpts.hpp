#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/model/result.hpp"
#include "reporting/evidence/style.hpp"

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

/// `excerpt_lines` for a terminal.
std::string dialogue_excerpt(const Verdict& verdict, const Style& style);
/// The same with every turn of a dialogue, for a case that passed.
std::string whole_dialogue_text(const Verdict& verdict, const Style& style);
/// `compared_lines` for a terminal, with a caret where they part.
std::string aligned_difference(const Difference& difference, const Style& style);

/// The output less a runtime's stack trace, where the verdict's diagnosis already names the line.
std::string without_its_trace(const std::string& output, const Verdict& verdict);
/// "13 |     taken[turn] = take;".
Spans source_line(const Place& place);
/// Whether to quote the student's line: not without one, and not where a compiler's message has quoted it already.
bool shows_its_line(const Verdict& verdict);
/// The message less the remark that ends it, so that the student's line can be quoted between the two. The whole
/// message where there is no such line.
std::string opening_of(const Verdict& verdict);

}  // namespace viva
