#pragma once

#include <string>

#include "base/model/names.hpp"
#include "base/system/files.hpp"

namespace viva {

NAMED_ENUM(Audience, students, github, gitlab, gradescope)

/// Writes the pack to `out`, replacing an earlier pack of the lab and nothing else. All but the students' hold a copy
/// of `viva_program`. Gives what to tell the author. Throws FileError.
std::string pack_lab(const fs::path& lab_file, Audience audience, const fs::path& out, const fs::path& viva_program);

}  // namespace viva
