#pragma once

#include "base/model/file_set.hpp"
#include "base/model/finding.hpp"

namespace viva {

/// Keeps a flood of output from filling memory and the results.
Finding shortened(Finding finding);

/// As much of a submission's sources as its result holds.
FileSet excerpts_of(const FileSet& sources);

}  // namespace viva
