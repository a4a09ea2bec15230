#pragma once

#include <string>
#include <variant>

#include "base/model/finding.hpp"
#include "base/model/lab.hpp"
#include "base/model/submission.hpp"
#include "code/languages/project.hpp"
#include "code/sources/source_tree.hpp"

namespace viva {

/// A submission, or one of several programs in it.
struct Exercise {
  /// Without the sources of the others. Its notes are only those on finding it.
  Submission submission;
  SourceTree sources;
  /// The file that starts it, where the lab's name for it is one of a file.
  std::string file;
};

/// What the submission has for a case's `program`, or why that is not known.
std::variant<Exercise, Finding> find_exercise(const Exercise& whole, const std::string& program, const Recipe& recipe);

/// Leaves out each of the student's sources that is not among `kept`, and that none of those has a use for.
void keep_sources_around(const Words& kept, Exercise& exercise);

}  // namespace viva
