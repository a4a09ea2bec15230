#pragma once

#include "examine/sitting.hpp"
#include "model/finding.hpp"

namespace viva {

/// Plays the dialogues of the case's graph until one fails, and then looks for a shorter one that fails too.
Finding examine_exploration(Sitting& sitting, const Case& exploring);

}  // namespace viva
