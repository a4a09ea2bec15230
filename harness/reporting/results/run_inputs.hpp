#pragma once

#include <string>
#include <vector>

#include "base/model/marking_scheme.hpp"
#include "base/model/marks.hpp"
#include "base/model/student.hpp"
#include "reading/courses/roster.hpp"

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
