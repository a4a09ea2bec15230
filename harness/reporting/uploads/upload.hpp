#pragma once

#include <string>
#include <vector>

#include "base/model/result.hpp"
#include "base/model/student.hpp"
#include "reading/courses/roster.hpp"

namespace viva {

struct Upload {
  /// The roster with the finished marks in it, in the form that its system imports.
  std::string csv;
  /// Who is not in it and what to do about that, for the end of the run.
  std::string remarks;
  bool has_marks = false;
};

/// A mark goes only to the rows that its course system is sure of.
Upload prepare_upload(const Roster& roster, const std::vector<Student>& students, const Result& result);

/// One row per submission. The score is blank while anything is undecided, so that no import takes it for a mark.
std::string grades_csv(const Result& result);

}  // namespace viva
