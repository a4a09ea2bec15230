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
};

/// A mark goes only to the rows that its course system is sure of.
Upload prepare_upload(const Roster& roster, const std::vector<Student>& students, const Result& result);

}  // namespace viva
