#pragma once

#include <map>
#include <string>

#include "model/asides.hpp"

namespace viva {

/// What the instructor has said about one submission.
struct SubmissionMarks {
  /// Points by the item's name.
  std::map<std::string, double> manual;
  AsideAnswers asides;
};

/// By id.
using Marks = std::map<std::string, SubmissionMarks>;

}  // namespace viva
