#pragma once

#include <string>
#include <vector>

#include "intake/class_source.hpp"
#include "model/student.hpp"

namespace viva {

/// What the name of one top entry says.
struct Naming {
  /// An empty id means that it follows no course system.
  Student student;
  /// For a file: what the student called it.
  std::string file_name;
  /// Canvas's number for the file, which grows with each upload; else 0.
  unsigned long long upload = 0;
  bool is_late = false;
  /// It describes the class and is not a submission.
  bool is_metadata = false;
};

/// One for each entry, by the naming of Moodle, Canvas or Gradescope's export, whichever the class follows.
std::vector<Naming> read_names(const std::vector<TopEntry>& entries);

}  // namespace viva
