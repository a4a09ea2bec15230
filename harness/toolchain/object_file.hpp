#pragma once

#include <string_view>

namespace viva {

/// False when an ELF object has no global variables or tables of its own. Linkers lay those out differently, which
/// decides what an index that is off by one hits. True for what cannot be read.
bool may_depend_on_linker(std::string_view object);

}  // namespace viva
