
#include <algorithm>
#include <span>

#include "marking/examine/dialogues.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/prepare/packing.hpp"
#include "marking/prepare/reference.hpp"
#include "marking/prepare/walk.hpp"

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

/// Plays the dialogues of the graph until one fails, and then looks for a shorter one that fails too.
Finding Exploration::examine(const Examining& with) const {
  const auto& dialogues = graph.dialogues;
  // Of those that pass, only the last is kept.
  std::vector<std::optional<Finding>> findings(dialogues.size());
  with.runner->side_by_side(dialogues.size(), [&](std::size_t number, Runner& own) {
    Finding finding = examine_script(dialogue_along(*this, dialogues[number]), with.profile, own);
    const bool passed = finding.is_pass();
    if (!passed || number + 1 == dialogues.size()) findings[number] = std::move(finding);
    return passed;
  });
  std::size_t first = 0;
  while (!findings[first]) ++first;
  Finding& finding = *findings[first];
  return costs_points(finding) ? shrink(*this, dialogues[first], std::move(finding), with.profile, *with.runner)
                               : finding;
}

void Exploration::prepare(Preparing& with) {
  const std::string& digest = with.reference->digest();
  if (auto stored = stored_graph(*this, digest)) {
    graph = std::move(*stored);
  } else if (digest.empty()) {
    with.reject("exploring takes the lab's 'reference', or a graph walked with these settings in " + file + ".");
  } else {
    try {
      graph = walk(*this, with.lab.vocabulary, with.runner());
    } catch (const std::invalid_argument& error) {
      with.reject(std::string("the reference cannot be explored: ") + error.what());
    }
    try {
      replace_file(file, graph_to_json(*this, digest));
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): a read-only lab is walked on each run instead.
    }
  }
  if (!graph.complete) with.prepared.warning = "spends its budget before every state has met every candidate.";
}

void Exploration::pack(Packing& into) const {
  std::string name = fs::path(file).filename();
  while (into.files.contains(name)) name.insert(0, "_");
  into.written["explore"]["graph"] = name;
  into.add_file(name, graph_to_json(*this, ""));
}

}  // namespace viva
