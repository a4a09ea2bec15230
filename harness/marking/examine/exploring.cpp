#include "marking/examine/exploring.hpp"

#include <algorithm>
#include <span>

#include "marking/examine/scripts.hpp"

namespace viva {
namespace {

Dialogue dialogue_along(const Exploration& exploration, std::span<const std::size_t> edges) {
  const Graph& graph = exploration.graph;
  Dialogue dialogue = exploration.settings;
  dialogue.script = {{.checks = {literal_pattern(graph.states.front().reply)}}};
  std::size_t state = 0;
  for (const std::size_t index : edges) {
    const Graph::Edge& edge = graph.edges[index];
    state = edge.to;
    dialogue.script.push_back({Send{edge.input}, {literal_pattern(edge.refusal.value_or(graph.states[state].reply))}});
  }
  const auto& status = graph.states[state].exit_status;
  if (!status) {
    dialogue.end = {.kind = ExpectedEnd::Kind::waits};
  } else if (dialogue.end.kind == ExpectedEnd::Kind::status || dialogue.end.kind == ExpectedEnd::Kind::waits) {
    dialogue.end = {.status = *status};
  }
  return dialogue;
}

/// Takes the shortest way to the last few inputs before the fault, as few as will show it.
Finding shrink(const Exploration& exploration, const std::vector<std::size_t>& edges, Finding failure,
               const Profile& profile, Runner& runner) {
  constexpr std::size_t most_kept = 4;
  const Graph& graph = exploration.graph;
  const std::size_t inputs = std::min(failure.transcript.turns[failure.turn].step, edges.size());
  for (std::size_t kept = 1; kept <= std::min(most_kept, inputs); ++kept) {
    const auto last = std::span(edges).subspan(inputs - kept, kept);
    auto way = shortest_way(graph, 0, [&](std::size_t state) { return state == graph.edges[last.front()].from; });
    if (!way || way->size() + kept >= inputs) break;
    way->insert(way->end(), last.begin(), last.end());
    if (Finding shorter = examine_script(dialogue_along(exploration, *way), profile, runner); costs_points(shorter))
      return shorter;
  }
  return failure;
}

}  // namespace

Finding examine_exploration(const Exploration& exploration, const Profile& profile, Runner& runner) {
  const auto& dialogues = exploration.graph.dialogues;
  // Of those that pass, only the last is kept.
  std::vector<std::optional<Finding>> findings(dialogues.size());
  runner.side_by_side(dialogues.size(), [&](std::size_t number, Runner& own) {
    Finding finding = examine_script(dialogue_along(exploration, dialogues[number]), profile, own);
    const bool passed = finding.is_pass();
    if (!passed || number + 1 == dialogues.size()) findings[number] = std::move(finding);
    return passed;
  });
  std::size_t first = 0;
  while (!findings[first]) ++first;
  Finding& finding = *findings[first];
  return costs_points(finding) ? shrink(exploration, dialogues[first], std::move(finding), profile, runner) : finding;
}

}  // namespace viva
