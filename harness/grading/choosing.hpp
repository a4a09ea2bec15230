#pragma once

#include <functional>

#include "toolchain/entry_points.hpp"

namespace viva {

/// The one of several programs that is to be marked; null if a person must say. `passes` builds one, and counts how
/// many of the lab's `telling` cases it passes.
const EntryPoint* choose_program(const EntryPoints& found, std::size_t telling,
                                 const std::function<std::size_t(const EntryPoint&)>& passes);

}  // namespace viva
