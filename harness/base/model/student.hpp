#pragma once

#include <string>
#include <vector>

#include "base/model/lateness.hpp"

namespace viva {

/// Whose a submission is, as far as the course system's naming says.
struct Student {
  std::string id;
  /// The student's or the team's; "" where the naming gives none.
  std::string name;
  /// What else a roster may know this submission by: partners' ids, email addresses.
  std::vector<std::string> other_ids;
  /// What the course system wants a feedback file to be called; "" where there is none.
  std::string feedback_file;
  /// The name of the course system whose naming this is, or "".
  std::string system;
  /// What its files were called by a release that did not know that naming, and so in marks files of that time.
  std::vector<std::string> former_ids;
  /// The same for its receipts and earlier attempts, which that release graded too.
  std::vector<std::string> left_out_ids;
  HandIn hand_in;
};

}  // namespace viva
