#pragma once

#include "base/model/file_set.hpp"
#include "base/model/finding.hpp"
#include "code/sources/source_tree.hpp"

namespace viva {

/// Adds the line of the first error, and its likely cause, to a build that failed in one of the student's `sources`.
Finding with_its_first_error(Finding build, const Sources& sources);

}  // namespace viva
