#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/model/result.hpp"

/// Groups one submission's cases by what went wrong, so that a student reads of each bug once.
namespace viva {

/// The cases that did not pass, by fault. Each fault's first is the one to explain: of those with a diagnosis or a
/// trail, if any has one, the case with the fewest inputs.
std::vector<std::vector<const CaseResult*>> faults_among(const std::vector<CaseResult>& cases);

/// The cases of a fault after the one that is explained.
struct OtherCases {
  /// Each gets a line of its own.
  std::vector<const CaseResult*> listed;
  /// A few of those side by side, under a row of headings: the input, what was expected and what came. It may be empty.
  std::vector<std::array<std::string, 3>> table;
  /// Empty unless several are blocked. Those share one line, and are worth these points together.
  std::vector<const CaseResult*> blocked;
  std::string blocked_line;
  double blocked_points = 0;
};
OtherCases other_cases_of(const std::vector<const CaseResult*>& fault);

}  // namespace viva
