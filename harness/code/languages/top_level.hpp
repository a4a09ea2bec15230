#pragma once

#include "code/languages/language.hpp"

namespace viva {

/// Blanks the statements of a student's scripts that make up its program: those outside all functions that read input,
/// print or exit, or rest on one that does. Definitions and the values that they need stay, each on its line.
/// Gives the names of the variables that those statements would have set.
Words leave_out_the_program(FileSet& sources, const Language& language);

}  // namespace viva
