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

/// What a student may know of the cases that they are not shown.
struct HiddenCases {
  /// Some are shown once the lab is due. Until then, the total would tell how they went.
  bool are_to_come = false;
  /// What those that are never shown gave together, as "2/3"; "" if there are none.
  std::string points;
  /// A sentence for each of those that the instructor decided. It does not name the case.
  std::vector<std::string> decisions;
};
HiddenCases hidden_cases_of(const SubmissionResult& submission, bool past_due);
constexpr const char* total_is_held_back =
    "Your total is held back, since more cases will be shown after the due time.";

/// An item of the rubric with all the places at which it stands, or a remark in the marker's own words.
struct RemarkToRead {
  std::string text;
  std::string places;
  /// With its sign, or "".
  std::string points;
};
std::vector<RemarkToRead> remarks_to_read(const SubmissionResult& submission);
/// All that one remark says.
std::string words_for(const LineRemark& remark);

struct TermOfTheSum {
  std::string what;
  /// With its sign, or "?".
  std::string points;
};
/// How the score follows from the points earned; empty when it is just those. While the total is held back, it
/// has only what tells nothing of that.
std::vector<TermOfTheSum> terms_of_the_sum(const SubmissionResult& submission, bool is_held_back = false);

}  // namespace viva
