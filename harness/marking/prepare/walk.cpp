#include "marking/prepare/walk.hpp"

#include <algorithm>
#include <map>
#include <random>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "marking/judge/exchanges.hpp"
#include "marking/judge/judge.hpp"
#include "marking/wording/wording.hpp"

namespace viva {
namespace {

constexpr std::size_t most_inputs_in_a_launch = 1000;
constexpr std::size_t most_edges = 20'000;

class Walker {
 public:
  Walker(const Exploration& exploration, const Vocabulary& vocabulary, Runner& runner)
      : exploration_(exploration),
        vocabulary_(vocabulary),
        runner_(runner),
        random_(static_cast<std::mt19937::result_type>(exploration.seed)) {}

  Graph walk() {
    do {
      walk_once();
      graph_.complete = !way_to_untried(0);
    } while (!graph_.complete && graph_.dialogues.size() < exploration_.budget && graph_.edges.size() < most_edges);
    if (graph_.edges.empty())
      throw std::invalid_argument("no candidate applies to its first question, '" +
                                  visible_line(question_in(graph_.states[0].reply)) + "'.");
    return std::move(graph_);
  }

 private:
  std::optional<std::vector<std::size_t>> way_to_untried(std::size_t from) const {
    return shortest_way(graph_, from, [&](std::size_t state) { return !untried_[state].empty(); });
  }

  std::string typed_so_far(const std::string& last) const {
    std::vector<std::string> inputs;
    for (const std::size_t edge : graph_.dialogues.back()) inputs.push_back(input_name(graph_.edges[edge].input));
    inputs.push_back(input_name(last));
    return visible_line(join(inputs, " "), 300);
  }

  Graph::State state_after(const Progress& progress, const std::string& inputs) const {
    if (is_waiting(progress.ending)) return {progress.output, std::nullopt};
    const Transcript last{.turns = {Turn{.reply = progress.output}}, .ending = progress.ending};
    if (judge_mishap(last)) throw std::invalid_argument("it crashes or passes a limit after " + inputs + ".");
    return {progress.output, std::get<Exited>(progress.ending).status};
  }

  std::size_t index_of(const Graph::State& state) {
    const auto [entry, is_new] = indices_.emplace(state, graph_.states.size());
    if (!is_new) return entry->second;
    graph_.states.push_back(state);
    std::vector<std::string>& inputs = untried_.emplace_back();
    for (const auto& group : exploration_.candidates) {
      if (state.exit_status || (group.asks && !group.asks->found_in(question_in(state.reply)))) continue;
      inputs.insert(inputs.end(), group.inputs.begin(), group.inputs.end());
    }
    std::ranges::sort(inputs);
    inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
    // Not std::shuffle, whose order differs between libraries.
    for (std::size_t count = inputs.size(); count > 1; --count) std::swap(inputs[count - 1], inputs[random_() % count]);
    return entry->second;
  }

  bool is_refusal(const Graph::State& before, const Graph::State& after) const {
    if (after.exit_status) return false;
    if (exploration_.refusal) return exploration_.refusal->found_in(after.reply);
    const auto said = shown_lines(before.reply);
    return only_repeats(before.reply, after.reply) ||
           std::ranges::any_of(shown_lines(after.reply), [&](const std::string& line) {
             return sounds_like_a_complaint(line, vocabulary_) && std::ranges::count(said, line) == 0;
           });
  }

  std::size_t try_new_input(std::size_t from) {
    Graph::Edge edge{.from = from, .input = untried_[from].back(), .to = from};
    untried_[from].pop_back();
    const Graph::State after = state_after(runner_.type(edge.input), typed_so_far(edge.input));
    if (is_refusal(graph_.states[from], after)) {
      edge.refusal = after.reply;
    } else {
      edge.to = index_of(after);
    }
    graph_.edges.push_back(std::move(edge));
    return graph_.edges.size() - 1;
  }

  std::size_t follow(std::size_t index) {
    const Graph::Edge& edge = graph_.edges[index];
    if (state_after(runner_.type(edge.input), typed_so_far(edge.input)) != graph_.states[edge.to]) {
      throw std::invalid_argument(
          "after " + typed_so_far(edge.input) +
          " it replies otherwise than it did before to the same input "
          "in the same state. Exploring needs replies that show all that the program remembers.");
    }
    return index;
  }

  void walk_once() {
    if (index_of(state_after(runner_.start(exploration_.settings.run), "it starts")) != 0)
      throw std::invalid_argument("it starts differently each time.");
    auto& dialogue = graph_.dialogues.emplace_back();
    for (std::size_t state = 0; dialogue.size() < most_inputs_in_a_launch; state = graph_.edges[dialogue.back()].to) {
      const auto way = way_to_untried(state);
      if (!way) break;
      dialogue.push_back(way->empty() ? try_new_input(state) : follow(way->front()));
    }
    runner_.stop();
  }

  const Exploration& exploration_;
  const Vocabulary& vocabulary_;
  Runner& runner_;
  std::mt19937 random_;
  Graph graph_;
  std::map<Graph::State, std::size_t> indices_;
  /// By state; the last is tried next.
  std::vector<std::vector<std::string>> untried_;
};

}  // namespace

Graph walk(const Exploration& exploration, const Vocabulary& vocabulary, Runner& runner) {
  return Walker(exploration, vocabulary, runner).walk();
}

}  // namespace viva
