#include "examine/exploring.hpp"

#include <span>

#include "examine/walk.hpp"
#include "judge/script_judge.hpp"

namespace viva {
namespace {

Finding play_edges(Sitting& sitting, const Case& exploring, std::span<const std::size_t> edges) {
  const Graph& graph = exploring.exploration.graph;
  Case dialogue{.arguments = exploring.arguments,
                .command = exploring.command,
                .support = exploring.support,
                .comparison = exploring.comparison,
                .limits = exploring.limits};
  dialogue.script.push_back({.expected = {literal_pattern(graph.states.front().reply)}});
  std::size_t state = 0;
  for (const std::size_t index : edges) {
    const Graph::Edge& edge = graph.edges[index];
    state = edge.to;
    dialogue.script.push_back({.kind = Move::Kind::send,
                               .input = edge.input,
                               .expected = {literal_pattern(edge.refusal.value_or(graph.states[state].reply))}});
  }
  const auto& status = graph.states[state].exit_status;
  dialogue.end = status ? ExpectedEnd{.status = *status} : ExpectedEnd{.kind = ExpectedEnd::Kind::waits};
  if (status && exploring.end.kind != ExpectedEnd::Kind::status && exploring.end.kind != ExpectedEnd::Kind::waits)
    dialogue.end = exploring.end;
  return judge_script(
      dialogue,
      sitting.play(dialogue, {.go_on = [&](const Transcript& so_far) { return worth_continuing(dialogue, so_far); }}),
      sitting.idiom);
}

/// Takes the shortest way to the last few inputs before the fault, as few as will show it.
Finding shrink(Sitting& sitting, const Case& exploring, const std::vector<std::size_t>& dialogue, Finding failure) {
  constexpr std::size_t most_kept = 4;
  const Graph& graph = exploring.exploration.graph;
  const std::size_t inputs = std::min(failure.transcript.turns[failure.turn].move, dialogue.size());
  for (std::size_t kept = 1; kept <= std::min(most_kept, inputs); ++kept) {
    const auto last = std::span(dialogue).subspan(inputs - kept, kept);
    auto way = shortest_way(graph, 0, [&](std::size_t state) { return state == graph.edges[last.front()].from; });
    if (!way || way->size() + kept >= inputs) break;
    way->insert(way->end(), last.begin(), last.end());
    if (Finding shorter = play_edges(sitting, exploring, *way); outcome_of(shorter) == Outcome::fail) return shorter;
  }
  return failure;
}

}  // namespace

Finding examine_exploration(Sitting& sitting, const Case& exploring) {
  const auto& dialogues = exploring.exploration.graph.dialogues;
  std::vector<Finding> ahead(dialogues.size(), Finding{Found::passed});
  const bool is_played = sitting.share_out(dialogues.size(), [&](std::size_t number, Sitting& copy) {
    Finding finding = play_edges(copy, exploring, dialogues[number]);
    const bool passed = outcome_of(finding) == Outcome::pass;
    if (!passed || number + 1 == dialogues.size()) ahead[number] = std::move(finding);
    return passed;
  });
  Finding finding;
  for (std::size_t number = 0; number < dialogues.size(); ++number) {
    const auto& dialogue = dialogues[number];
    finding = is_played ? std::move(ahead[number]) : play_edges(sitting, exploring, dialogue);
    if (outcome_of(finding) == Outcome::fail) return shrink(sitting, exploring, dialogue, std::move(finding));
    if (outcome_of(finding) != Outcome::pass) break;
  }
  return finding;
}

}  // namespace viva
