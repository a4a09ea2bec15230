#include "base/formats/digest.hpp"
#include "base/text/strings.hpp"
#include "reading/lab/values.hpp"
#include "reading/lab/written_case.hpp"

namespace viva {

CaseKind read_exploration(const WrittenCase& written, Needs& needs) {
  const YamlNode& node = written.check;
  Exploration exploration{written.settings()};
  node.allow_keys({"try", "candidates", "refusal", "budget", "seed", "graph"});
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
  const std::string default_name = "walk-" + digest_of({read_name(written.node.at("name"))}).substr(0, 8) + ".json";
  exploration.file = written.folder() / (graph != nullptr ? read_name(*graph) : default_name);
  needs = {.reference = true, .all_runners = true, .own_files = {exploration.file}, .secret_files = {exploration.file}};
  for (const auto& group : exploration.candidates) needs.words += join(group.inputs, " ") + "\n";
  return exploration;
}

}  // namespace viva
