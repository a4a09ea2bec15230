#pragma once

#include <map>
#include <string>

#include "base/model/file_set.hpp"

namespace viva {

/// For each repaired source, the path under which it was handed in.
std::map<std::string, std::string> origins_of(const FileSet& sources, const FileSet& handed_in);

}  // namespace viva
