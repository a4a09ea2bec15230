#pragma once

#include "model/submission.hpp"

namespace viva {

/// Adds a stand-in for each header of Windows or Visual Studio that the sources include and the submission lacks.
/// They lie in a hidden folder, which tells them from the student's own files.
void supply_windows_headers(Submission& submission);

}  // namespace viva
