#pragma once

#include <string>
#include <vector>

#include "base/formats/json.hpp"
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

/// A run's inputs as the heading of a shard holds them.

Json inputs_to_json(const RunInputs& inputs);
/// Fields that an earlier release did not write may be missing.
RunInputs inputs_from_json(const Json& json);

}  // namespace viva
