#pragma once

#include <map>
#include <optional>
#include <string>

#include "model/asides.hpp"

namespace viva {

/// The fingerprint of a student who has a score but no submission. Work that comes later makes that score stale.
constexpr const char* nothing_handed_in = "none";

/// What the instructor has said about one submission.
struct SubmissionMarks {
  /// Points by the item's name.
  std::map<std::string, double> manual;
  /// Points by the case's name, in place of what Viva found.
  std::map<std::string, double> cases;
  /// The whole mark, in place of the sum.
  std::optional<double> score;
  std::string comment;
  /// The id of the partner whose mark this submission shares, or "".
  std::string same_as;
  AsideAnswers asides;
  /// The submission as it was when this was said, or "".
  std::string fingerprint;
};

/// By id.
using Marks = std::map<std::string, SubmissionMarks>;

}  // namespace viva
