#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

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

}  // namespace viva
