#pragma once

#include <string>
#include <vector>

#include "model/file_set.hpp"

namespace viva {

struct Submission {
  FileSet files;
  /// What was left out or changed on the way in, and why.
  std::vector<std::string> notes;
  /// Why it could not be taken in at all; a person must look.
  std::string refusal;
};

}  // namespace viva
