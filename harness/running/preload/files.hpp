#pragma once

#include <string_view>

namespace viva::preload {

/// The built library and node.cjs, which Viva carries inside itself.
std::string_view library_file();
std::string_view script_file();

}  // namespace viva::preload
