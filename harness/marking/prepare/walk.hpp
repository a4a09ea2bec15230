#pragma once

#include <cstddef>

#include "base/model/case_kinds.hpp"
#include "base/model/graph.hpp"
#include "base/model/vocabulary.hpp"
#include "running/dialogue/runner.hpp"

namespace viva {

/// Walks a program until every state has met every candidate that applies, or the budget of launches is spent.
/// The result depends only on the program's replies and the seed. Throws std::invalid_argument when the program
/// crashes, or when a state does not determine what follows.
Graph walk(const Exploration& exploration, const Vocabulary& vocabulary, Runner& runner);

}  // namespace viva
