#pragma once

#include <cstdint>
#include <functional>

#include "base/model/dialogue.hpp"

namespace viva {

/// What one more seed has shown.
struct SeedTrial {
  bool settles_it = false;
  /// False when the program said just what it says under the dialogue's own seed.
  bool varies = true;
};

/// Tries other seeds, each given as an offset, to see what turns on chance. True when one settles the question.
bool some_other_seed(const std::function<SeedTrial(std::uint32_t offset)>& trial);

Dialogue reseeded(Dialogue dialogue, std::uint32_t offset);

}  // namespace viva
