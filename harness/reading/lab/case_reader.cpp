#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/formats/digest.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "reading/lab/dialogue_reader.hpp"
#include "reading/lab/part_readers.hpp"
#include "reading/lab/values.hpp"
#include "reading/lab/written_case.hpp"

namespace viva {
namespace {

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

CaseKind read_builds(const WrittenCase& written, Needs& needs) {
  if (!written.check.flag()) written.check.reject("'builds' can only be true.");
  needs.only_a_build = true;
  return Builds{};
}

CaseKind read_kind(const YamlNode& node, const Dialogue& defaults, const Lab& lab, Needs& needs);

CaseKind read_draws(const WrittenCase& written, Needs& needs) { return read_varied(written, read_kind, needs); }

struct KindReader {
  /// The key that makes a case one of this kind.
  std::string name;
  CaseKind (*read)(const WrittenCase&, Needs&);
  bool runs_the_program;
  std::vector<std::string> own_keys;
  /// Its key may belong to another kind too, and then does not say what the case is.
  bool gives_way = false;
};

const std::vector<KindReader> kind_readers{
    {"transcript", read_dialogues, true, {"writes", "compare", "recorded"}},
    {"input", read_dialogues, true, {"writes", "compare"}},
    {"steps", read_dialogues, true, {"writes", "compare"}},
    {"dialogues", read_dialogues, true, {"writes", "compare"}},
    {"explore", read_exploration, true},
    {"player", read_player_case, true},
    {"call", read_call, true, {"returns", "raises", "prints", "order", "leaves", "setup", "stdin"}},
    {"tests", read_unit_tests, true, {"weights"}},
    {"draws", read_draws, true},
    {"source", read_source_rules, false},
    {"builds", read_builds, false},
    {"stdin", read_streams, true, {"stdout", "order", "writes", "recorded"}, true},
    {"stdout", read_streams, true, {"order", "writes", "recorded"}, true},
    {"writes", read_streams, true, {"recorded"}, true},
    {"end", read_streams, true, {}, true},
    {"args", read_streams, true, {"order"}, true},
};

const std::vector<std::string> keys_of_any_case{"name",    "points",       "tags",     "hint",      "hints",
                                                "visible", "extra-credit", "needs",    "otherwise", "program",
                                                "vary",    "times",        "by-chance"};

std::vector<std::string> keys_of(const KindReader& kind) {
  std::vector<std::string> keys = keys_of_any_case;
  keys.push_back(kind.name);
  keys.insert(keys.end(), kind.own_keys.begin(), kind.own_keys.end());
  if (kind.runs_the_program) keys.insert(keys.end(), keys_of_a_run().begin(), keys_of_a_run().end());
  return keys;
}

/// Also refuses the keys that are not for that kind.
const KindReader& kind_of_case(const YamlNode& node) {
  std::vector<std::string> known;
  for (const KindReader& kind : kind_readers) {
    std::ranges::copy_if(keys_of(kind), std::back_inserter(known),
                         [&](const auto& key) { return std::ranges::count(known, key) == 0; });
  }
  node.allow_keys(known);
  const KindReader* found = nullptr;
  for (const KindReader& kind : kind_readers) {
    const YamlNode* entry = node.find(kind.name);
    if (entry == nullptr || (found != nullptr && kind.gives_way)) continue;
    if (found != nullptr) {
      const YamlNode* first = node.find(found->name);
      std::max(first, entry)
          ->reject("a case cannot have both '" + std::min(first, entry)->key() + "' and '" +
                   std::max(first, entry)->key() + "'.");
    }
    found = &kind;
  }
  if (found == nullptr)
    node.reject("this case checks nothing. Give it one of " + listed(names_of(kind_readers), "or") + ".");
  const std::vector<std::string> keys = keys_of(*found);
  for (const YamlNode& entry : node.entries()) {
    if (std::ranges::count(keys, entry.key()) == 0)
      entry.reject("'" + entry.key() + "' has no effect on this kind of case.");
  }
  return *found;
}

CaseKind read_kind(const YamlNode& node, const Dialogue& defaults, const Lab& lab, Needs& needs) {
  const KindReader& kind = kind_of_case(node);
  return kind.read({node, node.at(kind.name), defaults, lab}, needs);
}

std::vector<std::string> read_prerequisites(const YamlNode& node, const Case& needing,
                                            const std::vector<Case>& earlier) {
  std::vector<std::string> needs;
  for (const YamlNode& item : node.one_or_more()) {
    const std::string name = read_name(item);
    const auto needed =
        std::ranges::find(earlier, composed(name), [](const Case& each) { return composed(each.heading.name); });
    if (needed == earlier.end()) {
      item.reject("no case above this one is named '" + name + "'. " + suggestion(name, case_names(earlier)));
    }
    if (needed->heading.visible > needing.heading.visible)
      item.reject("this would show students that '" + name + "' exists. Hide this case too.");
    needs.push_back(needed->heading.name);
  }
  return needs;
}

bool has_a_build_of_its_own(const Case& each) { return !each.target().program.empty() || each.target().is_driven(); }

Case read_case(const YamlNode& node, const Dialogue& defaults, const Lab& lab) {
  const KindReader& kind = kind_of_case(node);
  Case read{.heading = read_heading(node), .line = node.line()};
  if (const auto* needs = node.find("needs")) read.prerequisites = read_prerequisites(*needs, read, lab.cases);
  if (const auto* otherwise = node.find("otherwise")) {
    if (read.prerequisites.empty())
      otherwise->reject("'otherwise' is for when a case that this one 'needs' has failed.");
    const auto named = read_prerequisites(*otherwise, read, lab.cases);
    if (named.size() != 1) otherwise->reject("'otherwise' names one case.");
    read.otherwise = named.front();
  }
  if (const auto* hints = node.find("hints")) {
    hints->allow_keys(all_names<Reason>());
    for (const YamlNode& hint : hints->entries())
      read.hints[from_name<Reason>(hint.key()).value()] = trim(hint.prose());
  }
  if (const auto* by_chance = node.find("by-chance")) read.is_by_chance = by_chance->flag();
  const YamlNode* vary = node.find("vary");
  if (const auto* times = node.find("times"); times != nullptr && vary == nullptr)
    times->reject("'times' says how often a case with 'vary' is tried.");
  read.kind = vary != nullptr ? read_varied({node, *vary, defaults, lab}, read_kind, read.needs)
                              : read_kind(node, defaults, lab, read.needs);
  Target& target = read.needs.target;
  target.visible = read.heading.visible;
  if (const auto* program = node.find("program")) {
    target.program = inner_path(read_name(*program), *program);
    while (target.program.ends_with('/')) target.program.pop_back();
    if (const auto* run = node.find("run")) run->reject("a case has its own command or its own 'program', not both.");
  }
  if (has_a_build_of_its_own(read) && (!lab.recipe.build.empty() || !lab.recipe.run.empty())) {
    node.reject(fmt::format("Viva builds a case with '{}' by itself, so the lab cannot have 'build' or 'run'.",
                            target.is_driven() ? kind.name : "program"));
  }
  if (read.run() != nullptr && read.run()->limits.awaits_reference() && lab.reference.empty())
    node.reject("this case's time limit is relative to the lab's 'reference', and it has none.");
  return read;
}

/// Functions alone are no program, so a case on their build or their source must not ask for one.
void settle_targets(const YamlNode& root, Lab& lab) {
  using enum Target::Use;
  std::set<std::string> are_started;
  std::set<std::string> are_driven;
  if (std::ranges::none_of(lab.cases, has_a_build_of_its_own)) are_started.insert("");
  for (const Case& each : lab.cases) {
    if (each.run() != nullptr) (each.target().is_driven() ? are_driven : are_started).insert(each.target().program);
  }
  for (Case& each : lab.cases) {
    Target& target = each.needs.target;
    // Which sources are the main program's is known only once that is built.
    if (target.use == read && target.program.empty() && are_started.contains("")) target.use = started;
    if (each.run() != nullptr || are_started.contains(target.program)) continue;
    if (target.use == started && are_driven.contains(target.program)) target.use = compiled;
    if (target.is_main())
      throw FileError(lab.file, each.line, "the lab has several programs, so this case needs a 'program' too.");
    if (target.use != started) each.needs.data.push_back(std::make_shared<const Bytes>(Bytes{"without main"}));
  }
  if (!lab.warm_ups.empty() && !are_started.contains(""))
    root.at("warm-up").reject("a warm-up serves the dialogues that have no 'program', and the lab has none.");
}

/// Less the keys that cannot change a verdict.
std::string digest_as_written(const YamlNode& node) {
  return node.digest({"points", "tags", "hint", "hints", "visible", "extra-credit", "recorded"});
}

/// Lets a regrade keep each verdict that nothing in the lab could have changed. Stored results hold these digests, so
/// that of an unchanged case must stay the same from release to release.
std::string digest_of_case(const Case& read, const YamlNode& node, const std::string& settings_digest) {
  const FileSet support = read.run() != nullptr ? read.run()->support_files() : FileSet{};
  std::string digest = digest_of({settings_digest, digest_as_written(node), digest_of_files(support)});
  for (const auto& each : read.needs.data) digest = digest_of({digest, each->content});
  return digest;
}

}  // namespace

void read_cases(const YamlNode& root, Lab& lab) {
  const YamlNode& cases = root.at("cases");
  if (cases.kind() == YamlNode::Kind::null || cases.items().empty()) cases.reject("the lab has no cases.");
  if (cases.items().size() > most_cases) cases.reject(fmt::format("a lab may have at most {} cases.", most_cases));
  const Dialogue defaults = read_defaults(root, {});
  lab.usual_run = defaults.run;
  read_calibration(root, defaults, lab);

  std::vector<std::string> settings{root.digest({"cases", "manual", "faulty", "due", "late", "zone", "rubric"}),
                                    digest_of_files(lab.recipe.support)};
  std::map<std::string, std::size_t> lines;
  for (const YamlNode& node : cases.items()) {
    Case read = read_case(node, defaults, lab);
    if (const auto [first, is_new] = lines.emplace(read.heading.name, read.line); !is_new) {
      node.at("name").reject(fmt::format("duplicate case name '{}'; line {} has it too.", first->first, first->second));
    }
    if (read.run() != nullptr && !read.run()->command.empty()) lab.recipe.case_commands.insert(read.run()->command);
    const std::string& program = read.target().program;
    // Without `learn-names`, the first case that takes turns teaches the names. That bears on all other cases, so it
    // becomes one of the lab's settings here, before any case is hidden or filtered out.
    if (const auto teacher = std::ranges::find_if(read.dialogues(), takes_turns);
        !lab.names_dialogue && program.empty() && teacher != read.dialogues().end()) {
      lab.names_dialogue = *teacher;
      settings.push_back(digest_as_written(node));
    }
    if (!program.empty() && lab.recipe.programs.insert(program).second) settings.push_back(program);
    lab.cases.push_back(std::move(read));
  }
  settle_targets(root, lab);
  if (lab.names_dialogue && lab.names_dialogue->run.support)
    settings.push_back(digest_of_files(*lab.names_dialogue->run.support));
  const std::string settings_digest = digest_of(settings);
  for (std::size_t i = 0; i < lab.cases.size(); ++i)
    lab.cases[i].heading.digest = digest_of_case(lab.cases[i], cases.items()[i], settings_digest);
}

}  // namespace viva
