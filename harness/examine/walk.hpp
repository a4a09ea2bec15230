#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "dialogue/runner.hpp"
#include "model/graph.hpp"
#include "model/vocabulary.hpp"

namespace viva {

/// Walks a program until every state has met every candidate that applies, or the budget of launches is spent.
/// The result depends only on the program's replies and the seed. Throws std::invalid_argument when the program
/// crashes, or when a state does not determine what follows.
Graph walk(const Exploration& exploration, const Vocabulary& vocabulary, Runner& runner);

/// The edges of a shortest way from one state to the nearest that is wanted.
std::optional<std::vector<std::size_t>> shortest_way(const Graph& graph, std::size_t from,
                                                     const std::function<bool(std::size_t)>& is_wanted);

}  // namespace viva
