#pragma once

#include <string>

#include "base/model/file_set.hpp"

namespace viva {

/// Equal for sources that differ only in comments, spacing and the names of their files. "" where there is no code, or
/// not all of it was kept.
std::string digest_of_code(const FileSet& sources);

}  // namespace viva
