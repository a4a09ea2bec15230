#pragma once

#include "model/lab.hpp"
#include "process/sandbox.hpp"
#include "toolchain/builder.hpp"

namespace viva {

/// Fills in what the lab's cases take from the reference, building it only if one does.
/// Throws FileError, at the lab's line, when the reference cannot supply it.
void consult_reference(Lab& lab, Builder& builder, Sandbox& sandbox);

}  // namespace viva
