#pragma once

#include <map>
#include <string>

namespace viva {

/// Files held in memory: relative path to content. Submissions travel in this form, so nothing that runs ever
/// touches a student's own folder.
using FileSet = std::map<std::string, std::string>;

}  // namespace viva
