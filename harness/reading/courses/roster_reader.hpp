#pragma once

#include <string>

#include "base/system/files.hpp"
#include "reading/courses/roster.hpp"

namespace viva {

/// The two steps that read a roster, however a spreadsheet saved it. Both throw FileError, naming the option that
/// settles a doubt.
std::string read_roster_text(const fs::path& file);
Roster parse_roster(const std::string& text, const fs::path& file, const RosterHints& hints);

}  // namespace viva
