#pragma once

#include <string>
#include <vector>

#include "formats/files.hpp"
#include "model/lab.hpp"
#include "model/marks.hpp"

namespace viva {

/// Reads an instructor's marks file, which may speak only of `ids` and of the lab's items. Throws FileError.
Marks load_marks(const fs::path& file, const Lab& lab, const std::vector<std::string>& ids);

}  // namespace viva
