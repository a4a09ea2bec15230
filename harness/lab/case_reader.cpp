#include "lab/case_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "formats/digest.hpp"
#include "lab/recipe_reader.hpp"
#include "lab/script_reader.hpp"
#include "lab/source_rules_reader.hpp"
#include "lab/values.hpp"
#include "text/strings.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

const std::vector<std::string> kinds_of_check{"transcript", "input", "steps", "explore", "source", "builds"};

ExpectedEnd read_end(const YamlNode* node, ExpectedEnd inherited) {
  if (node == nullptr) return inherited;
  if (parse_number(node->text())) return {.status = static_cast<int>(read_count(*node, 0, 255))};
  return {.kind = static_cast<ExpectedEnd::Kind>(node->choice({"exits", "waits", "any"}) + 1)};
}

CaseHeading read_heading(const YamlNode& node) {
  CaseHeading heading{.name = read_name(node.at("name"))};
  if (const auto* points = node.find("points")) heading.points = read_points(*points);
  if (const auto* tags = node.find("tags")) {
    for (const YamlNode& tag : tags->one_or_more()) heading.tags.push_back(read_name(tag));
  }
  if (const auto* hint = node.find("hint")) heading.hint = trim(hint->prose());
  if (const auto* extra = node.find("extra-credit")) heading.extra_credit = extra->flag();
  if (const auto* visible = node.find("visible")) heading.visible = read_choice<Visibility>(*visible);
  return heading;
}

Exploration read_exploration(const YamlNode& node, const Case& exploring, const fs::path& lab_file) {
  node.allow_keys({"try", "candidates", "refusal", "budget", "seed", "graph"});
  Exploration exploration;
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
  const std::string default_name = "walk-" + digest_of({exploring.heading.name}).substr(0, 8) + ".json";
  exploration.file = lab_file.parent_path() / (graph != nullptr ? read_name(*graph) : default_name);
  return exploration;
}

const YamlNode& check_of(const YamlNode& node) {
  const YamlNode* check = nullptr;
  for (const YamlNode& entry : node.entries()) {
    if (std::ranges::count(kinds_of_check, entry.key()) == 0) continue;
    if (check != nullptr) entry.reject("a case cannot have both '" + check->key() + "' and '" + entry.key() + "'.");
    check = &entry;
  }
  if (check == nullptr) node.reject("this case checks nothing. Give it one of " + listed(kinds_of_check, "or") + ".");
  return *check;
}

void read_check(const YamlNode& check, const Lab& lab, Case& into) {
  if (check.key() == "transcript") {
    into.script = read_transcript(check);
  } else if (check.key() == "steps") {
    into.script = read_steps(check, lab.vocabulary);
  } else if (check.key() == "input") {
    if (lab.reference.empty())
      check.reject("'input' takes the expected output from the lab's 'reference', and it has none.");
    into.script = read_input_list(check);
    into.follows_reference = true;
  } else if (check.key() == "explore") {
    into.kind = Case::Kind::exploration;
    into.exploration = read_exploration(check, into, lab.file);
  } else if (check.key() == "source") {
    into.kind = Case::Kind::source;
    into.source_rules = read_source_rules(check);
  } else {
    if (!check.flag()) check.reject("'builds' can only be true.");
    into.kind = Case::Kind::build;
  }
}

std::vector<std::string> read_needs(const YamlNode& node, const Case& needing, const std::vector<Case>& earlier) {
  std::vector<std::string> needs;
  for (const YamlNode& item : node.one_or_more()) {
    const std::string name = read_name(item);
    const auto needed = std::ranges::find(earlier, name, [](const Case& each) { return each.heading.name; });
    if (needed == earlier.end()) {
      item.reject("no case above this one is named '" + name + "'. " + suggestion(name, case_names(earlier)));
    }
    if (needed->heading.visible > needing.heading.visible)
      item.reject("this would show students that '" + name + "' exists. Hide this case too.");
    needs.push_back(name);
  }
  return needs;
}

void read_dialogue_options(const YamlNode& node, Case& read) {
  for (const char* key : {"run", "args", "end", "match", "tolerance", "limits", "writes", "support"}) {
    const bool applies = read.kind == Case::Kind::dialogue ||
                         (read.kind == Case::Kind::exploration && key != std::string_view("writes"));
    if (!applies && node.find(key) != nullptr)
      node.at(key).reject(fmt::format("'{}' has no effect on this kind of case.", key));
  }
  if (const auto* arguments = node.find("args")) read.arguments = read_words(*arguments);
  if (const auto* run = node.find("run")) read.command = read_command(*run);
  if (const auto* writes = node.find("writes")) {
    for (const YamlNode& file : writes->entries()) read.writes[inner_path(file.key(), file)] = read_expected_text(file);
  }
  if (const auto* recorded = node.find("recorded")) {
    read.recorded = recorded->flag();
    if (node.find("transcript") == nullptr) recorded->reject("only a 'transcript' can be recorded.");
  }
  if (const auto* compare = node.find("compare")) {
    read.sameness = read_choice<Sameness>(*compare);
    if (!has_move(read.script, Move::Kind::refuse)) compare->reject("'compare' needs a step that refuses.");
    if (read.sameness != Sameness::all && !has_move(read.script, Move::Kind::finish)) {
      compare->reject("this compares how long the task lasts, which takes a 'finish' step.");
    }
  }
}

Case read_case(const YamlNode& node, const Case& defaults, const Lab& lab) {
  std::vector<std::string> keys{"name",         "points",    "tags",   "hint",    "hints",  "visible",
                                "extra-credit", "needs",     "run",    "args",    "writes", "recorded",
                                "match",        "tolerance", "limits", "compare", "end",    "support"};
  keys.insert(keys.end(), kinds_of_check.begin(), kinds_of_check.end());
  node.allow_keys(keys);
  Case read{.heading = read_heading(node),
            .line = node.line(),
            .comparison = read_comparison(node, defaults.comparison),
            .limits = read_limits(node.find("limits"), defaults.limits),
            .end = read_end(node.find("end"), defaults.end)};
  if (const auto* needs = node.find("needs")) read.needs = read_needs(*needs, read, lab.cases);
  if (const auto* hints = node.find("hints")) {
    hints->allow_keys(all_names<Reason>());
    for (const YamlNode& hint : hints->entries())
      read.hints[from_name<Reason>(hint.key()).value()] = trim(hint.prose());
  }
  read_check(check_of(node), lab, read);
  read_dialogue_options(node, read);
  if (const auto* support = node.find("support"))
    read.support = read_support(*support, fs::path(lab.file).parent_path());
  return read;
}

void read_warm_ups(const YamlNode& node, const Case& defaults, Lab& lab) {
  for (const YamlNode& item : node.one_or_more()) {
    item.allow_keys({"steps", "args"});
    Case& warm_up = lab.warm_ups.emplace_back(defaults);
    warm_up.line = item.line();
    warm_up.end = {.kind = ExpectedEnd::Kind::anything};
    warm_up.script = read_steps(item.at("steps"), lab.vocabulary);
    if (const auto* arguments = item.find("args")) warm_up.arguments = read_words(*arguments);
    if (has_move(warm_up.script, Move::Kind::refuse)) item.reject("a warm-up is a clean dialogue; it cannot refuse.");
    const auto proves = [](const Move& move) {
      return move.lasts || !move.expected.empty() || !move.mentions.empty() || !move.means.empty();
    };
    if (std::ranges::none_of(warm_up.script, proves))
      item.reject("any program would pass this warm-up. Give it 'lasts', 'mentions', 'means' or 'expect'.");
  }
}

/// Lets a regrade keep each verdict that nothing in the lab could have changed. Points and hints cannot.
void add_digests(const YamlNode& root, Lab& lab) {
  const std::vector<std::string> without_effect{"points",  "tags",         "hint",    "hints",
                                                "visible", "extra-credit", "recorded"};
  const auto& nodes = root.at("cases").items();
  std::vector<std::string> shared{root.digest({"cases", "manual", "faulty", "due"}),
                                  digest_of_files(lab.recipe.support)};
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    // The players' names are learnt from such a case, for all the others.
    const auto teaches = [](const Move& move) { return !move.take_turns.empty(); };
    if (std::ranges::any_of(lab.cases[i].script, teaches)) shared.push_back(nodes[i].digest(without_effect));
  }
  const std::string shared_digest = digest_of(shared);
  for (std::size_t i = 0; i < nodes.size(); ++i)
    lab.cases[i].heading.digest =
        digest_of({shared_digest, nodes[i].digest(without_effect), digest_of_files(lab.cases[i].support)});
}

}  // namespace

void read_cases(const YamlNode& root, Lab& lab) {
  const YamlNode& cases = root.at("cases");
  if (cases.kind() == YamlNode::Kind::null || cases.items().empty()) cases.reject("the lab has no cases.");
  if (cases.items().size() > most_cases) cases.reject(fmt::format("a lab may have at most {} cases.", most_cases));
  const Case defaults{.comparison = read_comparison(root, {}),
                      .limits = read_limits(root.find("limits"), {}),
                      .end = read_end(root.find("end"), {})};
  if (const auto* warm_ups = root.find("warm-up")) read_warm_ups(*warm_ups, defaults, lab);
  if (!lab.asides.empty() && lab.warm_ups.empty()) {
    root.at("asides").reject("'asides' need a 'warm-up', which shows whether the answers led into the task.");
  }
  std::map<std::string, std::size_t> lines;
  for (const YamlNode& node : cases.items()) {
    Case read = read_case(node, defaults, lab);
    if (const auto [first, is_new] = lines.emplace(read.heading.name, read.line); !is_new) {
      node.at("name").reject(fmt::format("duplicate case name '{}'; line {} has it too.", first->first, first->second));
    }
    if (!read.command.empty()) lab.recipe.case_commands.insert(read.command);
    lab.cases.push_back(std::move(read));
  }
  add_digests(root, lab);
}

}  // namespace viva
