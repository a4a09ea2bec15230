#pragma once

#include <vector>

#include "base/model/finding.hpp"
#include "marking/judge/exchanges.hpp"
#include "running/dialogue/runner.hpp"

namespace viva {

/// True when the program did the same in two runs on the same inputs.
bool is_repeated(const Transcript& first, const Transcript& again, const Speech& speech);

struct Loss {
  Finding* finding;
  /// How often its dialogue has been seen to repeat already.
  int repeats = 0;
};

/// The one rule for programs that do not repeat: a dialogue that costs points is played again, and if a replay
/// differs, its finding becomes `unsteady`, which is for a person to decide. Each is held only against its own replays.
void review_what_does_not_repeat(const std::vector<Loss>& losses, const Speech& speech, Runner& runner);

}  // namespace viva
