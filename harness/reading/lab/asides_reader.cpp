#include <algorithm>

#include "base/text/strings.hpp"
#include "reading/lab/part_readers.hpp"
#include "reading/lab/script_reader.hpp"
#include "reading/lab/values.hpp"

namespace viva {
namespace {

AsideRule read_aside(const YamlNode& node) {
  // In the order of AsideRule::Kind.
  const std::vector<std::string> kinds{"try", "in-turn", "answer", "quit"};
  node.allow_keys({"asks", "try", "in-turn", "answer", "quit"});
  AsideRule rule;
  if (const auto* asks = node.find("asks")) rule.asks = read_regex(*asks);
  if (node.entries().size() != (rule.asks ? 2U : 1U))
    node.reject("a rule has 'asks' and one of " + listed(kinds, "or") + ".");
  for (const YamlNode& entry : node.entries()) {
    if (entry.key() == "asks") continue;
    rule.kind = static_cast<AsideRule::Kind>(std::ranges::find(kinds, entry.key()) - kinds.begin());
    rule.answers = rule.kind == AsideRule::Kind::answer ? std::vector{read_input(entry)} : read_candidates(entry);
    if (!rule.asks && rule.kind != AsideRule::Kind::try_each)
      entry.reject("'" + entry.key() + "' needs 'asks'; only 'try' can guess.");
  }
  return rule;
}

}  // namespace

Asides read_asides(const YamlNode& node) {
  Asides asides;
  if (node.kind() == YamlNode::Kind::list) {
    for (const YamlNode& rule : node.items()) asides.rules.push_back(read_aside(rule));
    return asides;
  }
  node.allow_keys({"opening-inputs", "rules", "proof", "if-never-asked"});
  if (const auto* proof = node.find("proof")) asides.proof = read_count(*proof, 1, 100);
  if (const auto* never = node.find("if-never-asked")) {
    never->allow_keys({"for", "finish", "lasts"});
    asides.never_asked = {read_name(never->at("for")), read_finish(never->at("finish"), &never->at("lasts"))};
  }
  if (const auto* inputs = node.find("opening-inputs")) asides.opening_inputs = read_count(*inputs, 1, 10);
  for (const YamlNode& rule : node.at("rules").items()) asides.rules.push_back(read_aside(rule));
  return asides;
}

}  // namespace viva
