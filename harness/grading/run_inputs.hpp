#pragma once

#include <string>
#include <vector>

#include "courses/roster.hpp"
#include "model/marking_scheme.hpp"
#include "model/student.hpp"

namespace viva {

/// A file of the instructor's, as it was read. Without one, `file` is empty.
struct InstructorsFile {
  std::string file;
  std::string text;
};

/// All besides the verdicts that a run's reports are made from.
struct RunInputs {
  MarkingScheme scheme;
  std::vector<Student> students;
  InstructorsFile roster;
  RosterHints roster_hints;
  InstructorsFile marks;
};

}  // namespace viva
