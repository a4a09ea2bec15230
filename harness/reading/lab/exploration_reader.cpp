#include "reading/lab/exploration_reader.hpp"

#include <utility>

#include "base/formats/digest.hpp"
#include "reading/lab/values.hpp"

namespace viva {

Exploration read_exploration(const YamlNode& node, const std::string& case_name, Dialogue settings, const Lab& lab) {
  node.allow_keys({"try", "candidates", "refusal", "budget", "seed", "graph"});
  Exploration exploration{std::move(settings)};
  if (const auto* inputs = node.find("try")) exploration.candidates.push_back({.inputs = read_candidates(*inputs)});
  if (const auto* groups = node.find("candidates")) {
    for (const YamlNode& group : groups->items()) {
      group.allow_keys({"asks", "try"});
      exploration.candidates.push_back({read_regex(group.at("asks")), read_candidates(group.at("try"))});
    }
  }
  if (exploration.candidates.empty()) node.reject("'explore' needs inputs: give it 'try' or 'candidates'.");
  if (const auto* refusal = node.find("refusal")) exploration.refusal = read_regex(*refusal);
  if (const auto* budget = node.find("budget")) exploration.budget = read_count(*budget, 1, 10'000);
  if (const auto* seed = node.find("seed")) exploration.seed = read_count(*seed, 0, 1'000'000'000);
  const auto* graph = node.find("graph");
  const std::string default_name = "walk-" + digest_of({case_name}).substr(0, 8) + ".json";
  exploration.file = fs::path(lab.file).parent_path() / (graph != nullptr ? read_name(*graph) : default_name);
  return exploration;
}

}  // namespace viva
