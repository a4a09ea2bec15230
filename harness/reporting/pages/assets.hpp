#pragma once

#include <map>
#include <string_view>

namespace viva {

/// The files of assets/ by name, as assets.cmake built them into the program.
const std::map<std::string_view, std::string_view>& page_assets();

}  // namespace viva
