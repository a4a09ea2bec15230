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

/// What to do to see the fault for oneself; "" when the program was not run.
std::string reproduction(const CaseResult& result);
/// Only Viva can give a program its seed, so a player's game has a command too; "" for other cases.
std::string replay_command(const CaseResult& result);

}  // namespace viva
