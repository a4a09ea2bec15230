#include "base/model/graph.hpp"

#include <algorithm>
#include <map>

namespace viva {

std::optional<std::vector<std::size_t>> shortest_way(const Graph& graph, std::size_t from,
                                                     const std::function<bool(std::size_t)>& is_wanted) {
  if (is_wanted(from)) return std::vector<std::size_t>{};
  std::vector<std::vector<std::size_t>> leaving(graph.states.size());
  for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) leaving[graph.edges[edge].from].push_back(edge);
  std::map<std::size_t, std::size_t> reached_by;
  std::vector<std::size_t> queue{from};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const std::size_t edge : leaving[queue[next]]) {
      const std::size_t to = graph.edges[edge].to;
      if (to == from || !reached_by.emplace(to, edge).second) continue;
      queue.push_back(to);
      if (!is_wanted(to)) continue;
      std::vector<std::size_t> way;
      for (std::size_t state = to; state != from; state = graph.edges[way.back()].from)
        way.push_back(reached_by.at(state));
      std::ranges::reverse(way);
      return way;
    }
  }
  return std::nullopt;
}

}  // namespace viva
