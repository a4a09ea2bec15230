#pragma once

#include <optional>
#include <string>

#include "base/model/case_kinds.hpp"
#include "base/model/graph.hpp"

/// The stored form of a walked graph, which serves where the reference is not at hand.
namespace viva {

/// `reference` is the digest of the reference's files.
std::string graph_to_json(const Exploration& exploration, const std::string& reference);

/// The graph in the case's file, if it was walked with the case's present settings and, when `reference` is not
/// empty, on that reference. Throws FileError for a file that is not a graph.
std::optional<Graph> stored_graph(const Exploration& exploration, const std::string& reference);

}  // namespace viva
