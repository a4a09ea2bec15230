#pragma once

#include <string>
#include <string_view>

#include "formats/files.hpp"
#include "model/lab.hpp"

namespace viva {

/// The lab file that a command line means: a .yaml or .yml file, a folder with lab.yaml, or a lab in `shipped`.
fs::path find_lab(const std::string& name, const fs::path& shipped);

/// Both throw FileError for the first fault.
Lab load_lab(const fs::path& file);
Lab parse_lab(std::string_view bytes, const fs::path& file);

}  // namespace viva
