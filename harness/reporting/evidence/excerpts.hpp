#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/model/result.hpp"
#include "reporting/evidence/evidence.hpp"

/// The parts of a failure's explanation that quote the program.
namespace viva {

/// The lines of the last few turns up to the fault, with typed input marked. Of a player's game, all.
std::vector<Spans> excerpt_lines(const Verdict& verdict);

/// The line that opens each run of a player's game.
std::string start_of_a_run(const Turn& start);

/// The same with every turn of a dialogue, for a case that passed.
std::vector<Spans> all_lines(const Verdict& verdict);

Block compared_lines(const Difference& difference);

/// The output less a runtime's stack trace, where the verdict's diagnosis already names the line.
std::string without_its_trace(const std::string& output, const Verdict& verdict);
/// "13 |     taken[turn] = take;".
Spans source_line(const Place& place);

}  // namespace viva
