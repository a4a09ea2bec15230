#include <algorithm>

#include "base/text/regex.hpp"
#include "marking/examine/dialogues.hpp"
#include "marking/examine/examiner.hpp"

namespace viva {

bool some_other_seed(const std::function<SeedTrial(std::uint32_t offset)>& trial) {
  // A program that prints the same under the first few seeds is taken not to use chance. Any other gets all of them.
  constexpr std::uint32_t first_seeds = 3;
  constexpr std::uint32_t all_seeds = 13;
  bool varies = false;
  for (std::uint32_t offset = 1; offset <= (varies ? all_seeds : first_seeds); ++offset) {
    const SeedTrial shown = trial(offset);
    if (shown.settles_it) return true;
    varies |= shown.varies;
  }
  return false;
}

Dialogue reseeded(Dialogue dialogue, std::uint32_t offset) {
  dialogue.run.circumstances.seed += offset;
  return dialogue;
}

/// Other seeds cost runs, which a program without random numbers is spared.
bool may_use_chance(const Sources& sources) {
  static const Regex chance("(?i)rand|shuffle");
  return std::ranges::any_of(sources, [](const auto& file) { return chance.found_in(file.second->content); });
}

}  // namespace viva
