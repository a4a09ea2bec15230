#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"
#include "model/roster.hpp"
#include "model/student.hpp"

namespace viva {

struct Upload {
  /// The roster with the finished marks in it, in the form that its system imports.
  std::string csv;
  /// Who is not in it and what to do about that, for the end of the run.
  std::string remarks;
};

/// Joins on ids. Only Moodle's teams, which have no id in a worksheet, are joined by the group's name.
Upload prepare_upload(const Roster& roster, const std::vector<Student>& students, const Result& result);

}  // namespace viva
