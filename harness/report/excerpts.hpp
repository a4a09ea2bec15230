#pragma once

#include <string>

#include "model/result.hpp"
#include "report/style.hpp"

/// The parts of a failure's explanation that quote the program. Each gives whole lines, safe for a terminal.
namespace viva {

/// The last few turns up to the fault, with typed input marked.
std::string dialogue_excerpt(const Verdict& verdict, const Style& style);
/// The two lines, aligned at their first difference. They never look the same.
std::string aligned_difference(const Difference& difference, const Style& style);
/// What to do to see the fault for oneself; "" when the program was not run.
std::string reproduction(const CaseResult& result);

}  // namespace viva
