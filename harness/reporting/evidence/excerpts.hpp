#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/model/result.hpp"
#include "reporting/evidence/evidence.hpp"

namespace viva {

/// The parts of a failure's explanation that quote the program.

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

/// The lines that ran, or for a misprint only the one that printed. It has no `text` where there is no trail.
Block trail_block(const Verdict& verdict);

/// The excerpts of a run on a whole input, which has no turns to show.

/// A few labelled lines each of stdin, stdout and stderr. With a difference, stdout is shown up to its place.
std::vector<Spans> stream_lines(const Verdict& verdict);

/// How a student can see a fault again.

/// What to do to see the fault for oneself; "" when the program was not run.
std::string reproduction(const CaseResult& result);
/// Only Viva can give a program its seed, so a player's game has a command too; "" for other cases.
std::string replay_command(const CaseResult& result);

/// The words as one command line, quoted where a shell needs that.
std::string shell_line(const std::vector<std::string>& words);

}  // namespace viva
