#pragma once

#include <string>
#include <vector>

#include "base/model/result.hpp"

/// What the instructor's marks change in a student's feedback, whichever form that takes.
namespace viva {

/// The result as its student is to read it. A case that the instructor decided says so in place of Viva's doubts, and
/// the name of a partner's file does not give away the partner's id.
SubmissionResult for_the_student(SubmissionResult submission);

/// True for a case that nobody will decide, since the instructor has given the whole mark.
bool is_moot(const CaseResult& result, const SubmissionResult& submission);

/// "Handed in 2 days late", or "" for work that was in time or whose lateness costs nothing.
std::string lateness_in_words(const SubmissionResult& submission);

struct TermOfTheSum {
  std::string what;
  /// With its sign, or "?".
  std::string points;
};
/// How the score follows from the points earned; empty when it is just those.
std::vector<TermOfTheSum> terms_of_the_sum(const SubmissionResult& submission);

}  // namespace viva
