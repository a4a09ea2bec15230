#pragma once

#include <string>
#include <vector>

#include "courses/roster.hpp"
#include "model/marking_scheme.hpp"
#include "model/marks.hpp"
#include "model/student.hpp"

namespace viva {

/// All besides the verdicts that a run's reports are made from.
struct RunInputs {
  MarkingScheme scheme;
  std::vector<Student> students;
  InstructorsFile roster;
  RosterHints roster_hints;
  std::vector<InstructorsFile> marks;
};

}  // namespace viva
