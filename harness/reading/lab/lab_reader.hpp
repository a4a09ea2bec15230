#pragma once

#include <string>
#include <string_view>

#include "base/model/lab.hpp"
#include "base/system/files.hpp"

namespace viva {

/// Opens the lab.yaml of every pack, and tells it from a lab that somebody wrote.
constexpr std::string_view packed_lab_mark = "# Written by 'viva pack'. Change the original lab and pack it again.\n";

/// Follows that line. A pack without it is of format 1, whose `returns` have lost their types.
constexpr std::string_view pack_format_mark = "# Pack format 2.\n";

/// Its folder's name for a lab.yaml, and else its own without the extension.
std::string name_of_lab(const fs::path& file);

/// Both throw FileError for the first fault.
Lab load_lab(const fs::path& file);
Lab parse_lab(std::string_view bytes, const fs::path& file);

}  // namespace viva
