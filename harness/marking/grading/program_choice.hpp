#pragma once

#include <functional>

#include "code/sources/entry_points.hpp"

namespace viva {

/// The one of several programs that is to be marked; null if a person must say. `telling` is the number of the lab's
/// `telling_cases`. `passes` builds a program, and counts how many of those it passes.
const EntryPoint* choose_program(const EntryPoints& found, std::size_t telling,
                                 const std::function<std::size_t(const EntryPoint&)>& passes);

}  // namespace viva
