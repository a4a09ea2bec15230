#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/model/dialogue.hpp"
#include "base/text/regex.hpp"

namespace viva {

/// What a walk of the reference found. A state is its whole reply to the last input that it accepted.
struct Graph {
  struct Edge {
    std::size_t from = 0;
    std::string input;
    /// The state that it leads to; the same one for a refused input.
    std::size_t to = 0;
    /// The reply to a refused input. An accepted one's is its state.
    std::optional<std::string> refusal;
  };
  struct State {
    std::string reply;
    /// Absent while the reference asks for input.
    std::optional<int> exit_status;
    auto operator<=>(const State&) const = default;
  };

  /// The first is the start.
  std::vector<State> states;
  std::vector<Edge> edges;
  /// The edges of each launch, in order.
  std::vector<std::vector<std::size_t>> dialogues;
  /// False when the budget ran out before every state had met every candidate.
  bool complete = false;
};

/// The edges of a shortest way from one state to the nearest that is wanted.
std::optional<std::vector<std::size_t>> shortest_way(const Graph& graph, std::size_t from,
                                                     const std::function<bool(std::size_t)>& is_wanted);

/// A case's candidate inputs, in place of a script.
struct Exploration {
  /// What its dialogues have in common: all but a script.
  Dialogue settings;
  struct Candidates {
    /// They apply where this is found in the question; everywhere when absent.
    std::optional<Regex> asks;
    std::vector<std::string> inputs;
  };
  std::vector<Candidates> candidates;
  /// Found in the reference's replies to inputs that it refuses, for where Viva cannot tell by itself.
  std::optional<Regex> refusal;
  std::size_t budget = 100;
  std::size_t seed = 1;
  /// Where the graph is stored.
  std::string file;
  Graph graph;
};

}  // namespace viva
