#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "base/model/case_kinds.hpp"
#include "base/model/graph.hpp"
#include "base/model/vocabulary.hpp"
#include "running/dialogue/runner.hpp"

namespace viva {

/// Walks a program until every state has met every candidate that applies, or the budget of launches is spent.
/// The result depends only on the program's replies and the seed. Throws std::invalid_argument when the program
/// crashes, or when a state does not determine what follows.
Graph walk(const Exploration& exploration, const Vocabulary& vocabulary, Runner& runner);

/// The stored form of a walked graph, which serves where the reference is not at hand.

/// `reference` is the digest of the reference's files.
std::string graph_to_json(const Exploration& exploration, const std::string& reference);

/// The graph in the case's file, if it was walked with the case's present settings and, when `reference` is not
/// empty, on that reference. Throws FileError for a file that is not a graph.
std::optional<Graph> stored_graph(const Exploration& exploration, const std::string& reference);

}  // namespace viva
