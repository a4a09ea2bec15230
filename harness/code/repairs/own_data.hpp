#pragma once

#include "base/model/submission.hpp"

namespace viva {

/// Puts back among `files` what was set aside of a submission and its program may look for: the empty folders, and the
/// hidden files and archives that its sources name. Gives what it has put back.
FileSet put_data_back(const Submission& submission, FileSet& files);

}  // namespace viva
