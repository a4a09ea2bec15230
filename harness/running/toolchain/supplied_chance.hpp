#pragma once

#include <string>
#include <vector>

#include "base/model/file_set.hpp"

namespace viva {

/// True when the command names an executable among the files that cannot load the library through which Viva supplies
/// chance and time: one that is linked statically, or made for another word size or another C library.
bool escapes_supplied_chance(const FileSet& built_files, const std::vector<std::string>& command);

}  // namespace viva
