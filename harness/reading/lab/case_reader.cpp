#include "reading/lab/case_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/formats/digest.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"
#include "reading/lab/dialogue_reader.hpp"
#include "reading/lab/exploration_reader.hpp"
#include "reading/lab/function_reader.hpp"
#include "reading/lab/player_reader.hpp"
#include "reading/lab/source_rules_reader.hpp"
#include "reading/lab/streams_reader.hpp"
#include "reading/lab/values.hpp"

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

/// A case as it is written, and what it inherits.
struct WrittenCase {
  const YamlNode& node;
  /// The key that says what kind it is.
  const YamlNode& check;
  const Dialogue& defaults;
  const Lab& lab;

  Dialogue settings() const { return read_settings(node, defaults, fs::path(lab.file).parent_path()); }
};

CaseKind read_explored_case(const WrittenCase& written) {
  return read_exploration(written.check, read_name(written.node.at("name")), written.settings(), written.lab);
}

CaseKind read_one_dialogue(const WrittenCase& written) {
  return read_dialogue(written.node, written.check, written.settings(), written.lab);
}

CaseKind read_dialogues(const WrittenCase& written) {
  const Dialogue settings = written.settings();
  Dialogues read;
  for (const YamlNode& steps : written.check.items()) {
    if (steps.kind() != YamlNode::Kind::list)
      steps.reject("each of the 'dialogues' is a list of steps, as in - [send: 1, mentions: 2].");
    read.all.push_back(read_dialogue(written.node, steps, settings, written.lab));
  }
  if (read.all.empty()) written.check.reject("'dialogues' is empty.");
  return read;
}

CaseKind read_streams_case(const WrittenCase& written) {
  return read_streams(written.node, written.settings(), written.lab);
}

CaseKind read_played_case(const WrittenCase& written) {
  for (const char* key : {"end", "match", "tolerance"}) {
    if (const auto* entry = written.node.find(key))
      entry->reject("'" + entry->key() + "' has no effect here, since the player gives the verdict.");
  }
  return read_player_case(written.check, written.settings().run, written.lab);
}

CaseKind read_source_case(const WrittenCase& written) { return read_source_rules(written.check); }

CaseKind read_build_case(const WrittenCase& written) {
  if (!written.check.flag()) written.check.reject("'builds' can only be true.");
  return Builds{};
}

CaseKind read_call_case(const WrittenCase& written) { return read_call(written.node, written.settings(), written.lab); }

CaseKind read_tests_case(const WrittenCase& written) {
  return read_unit_tests(written.node, written.settings(), written.lab);
}

struct KindReader {
  /// The key that makes a case one of this kind.
  std::string name;
  CaseKind (*read)(const WrittenCase&);
  bool runs_the_program;
  std::vector<std::string> own_keys;
};

const std::vector<KindReader> kind_readers{
    {"transcript", read_one_dialogue, true, {"writes", "compare", "recorded"}},
    {"input", read_one_dialogue, true, {"writes", "compare"}},
    {"steps", read_one_dialogue, true, {"writes", "compare"}},
    {"dialogues", read_dialogues, true, {"writes", "compare"}},
    {"stdin", read_streams_case, true, {"stdout", "order", "writes", "recorded"}},
    {"stdout", read_streams_case, true, {"order", "writes", "recorded"}},
    {"explore", read_explored_case, true},
    {"player", read_played_case, true},
    {"call", read_call_case, true, {"returns"}},
    {"tests", read_tests_case, true},
    {"source", read_source_case, false},
    {"builds", read_build_case, false},
};

const std::vector<std::string> keys_of_any_case{"name",    "points",       "tags",  "hint",      "hints",
                                                "visible", "extra-credit", "needs", "otherwise", "program"};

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
  for (const YamlNode& entry : node.entries()) {
    const auto kind = std::ranges::find(kind_readers, entry.key(), &KindReader::name);
    if (kind == kind_readers.end() || (entry.key() == "stdout" && node.find("stdin") != nullptr)) continue;
    if (found != nullptr) entry.reject("a case cannot have both '" + found->name + "' and '" + entry.key() + "'.");
    found = &*kind;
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

std::vector<std::string> read_needs(const YamlNode& node, const Case& needing, const std::vector<Case>& earlier) {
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

Case read_case(const YamlNode& node, const Dialogue& defaults, const Lab& lab) {
  const KindReader& kind = kind_of_case(node);
  Case read{.heading = read_heading(node), .line = node.line()};
  if (const auto* needs = node.find("needs")) read.needs = read_needs(*needs, read, lab.cases);
  if (const auto* otherwise = node.find("otherwise")) {
    if (read.needs.empty()) otherwise->reject("'otherwise' is for when a case that this one 'needs' has failed.");
    const auto named = read_needs(*otherwise, read, lab.cases);
    if (named.size() != 1) otherwise->reject("'otherwise' names one case.");
    read.otherwise = named.front();
  }
  if (const auto* hints = node.find("hints")) {
    hints->allow_keys(all_names<Reason>());
    for (const YamlNode& hint : hints->entries())
      read.hints[from_name<Reason>(hint.key()).value()] = trim(hint.prose());
  }
  read.kind = kind.read({node, node.at(kind.name), defaults, lab});
  if (const auto* program = node.find("program")) {
    read.program = inner_path(read_name(*program), *program);
    while (read.program.ends_with('/')) read.program.pop_back();
    if (const auto* run = node.find("run")) run->reject("a case has its own command or its own 'program', not both.");
  }
  if (!read.is_on_main_program() && (!lab.recipe.build.empty() || !lab.recipe.run.empty())) {
    node.reject(fmt::format("Viva builds a case with '{}' by itself, so the lab cannot have 'build' or 'run'.",
                            read.is_driven() ? kind.name : "program"));
  }
  if (read.run() != nullptr && read.run()->limits.awaits_reference() && lab.reference.empty())
    node.reject("this case's time limit is relative to the lab's 'reference', and it has none.");
  return read;
}

/// Functions alone are no program, so a case on their build or their source must not ask for one.
void settle_what_needs_main(const YamlNode& root, Lab& lab) {
  if (std::ranges::all_of(lab.cases, &Case::is_on_main_program)) return;
  std::set<std::string> started;
  std::set<std::string> driven;
  for (const Case& each : lab.cases) {
    if (each.run() != nullptr) (each.is_driven() ? driven : started).insert(each.program);
  }
  for (Case& each : lab.cases) {
    if (each.run() != nullptr || started.contains(each.program)) continue;
    if (each.as<Builds>() != nullptr && each.program.empty() && !driven.contains(""))
      throw FileError(lab.file, each.line, "the lab has several programs, so this case needs a 'program' too.");
    each.needs_main = each.as<Builds>() != nullptr && !driven.contains(each.program);
  }
  if (!lab.warm_ups.empty() && !started.contains(""))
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
  if (const auto* streams = read.as<Streams>()) {
    for (const Bytes* each : streams->data()) digest = digest_of({digest, each->content});
  }
  if (const auto* played = read.as<PlayerCase>()) digest = digest_of({digest, played->source.digest});
  if (const auto* tests = read.as<UnitTests>()) digest = digest_of({digest, tests->source});
  if (!read.needs_main) digest = digest_of({digest, "without main"});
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

  std::vector<std::string> settings{root.digest({"cases", "manual", "faulty", "due", "late"}),
                                    digest_of_files(lab.recipe.support)};
  std::map<std::string, std::size_t> lines;
  for (const YamlNode& node : cases.items()) {
    Case read = read_case(node, defaults, lab);
    if (const auto [first, is_new] = lines.emplace(read.heading.name, read.line); !is_new) {
      node.at("name").reject(fmt::format("duplicate case name '{}'; line {} has it too.", first->first, first->second));
    }
    if (read.run() != nullptr && !read.run()->command.empty()) lab.recipe.case_commands.insert(read.run()->command);
    // Without `learn-names`, the first case that takes turns teaches the names. That bears on all other cases, so it
    // becomes one of the lab's settings here, before any case is hidden or filtered out.
    if (const auto teacher = std::ranges::find_if(read.dialogues(), takes_turns);
        !lab.names_dialogue && read.program.empty() && teacher != read.dialogues().end()) {
      lab.names_dialogue = *teacher;
      settings.push_back(digest_as_written(node));
    }
    if (!read.program.empty() && lab.recipe.programs.insert(read.program).second) settings.push_back(read.program);
    lab.cases.push_back(std::move(read));
  }
  settle_what_needs_main(root, lab);
  if (lab.names_dialogue && lab.names_dialogue->run.support)
    settings.push_back(digest_of_files(*lab.names_dialogue->run.support));
  const std::string settings_digest = digest_of(settings);
  for (std::size_t i = 0; i < lab.cases.size(); ++i)
    lab.cases[i].heading.digest = digest_of_case(lab.cases[i], cases.items()[i], settings_digest);
}

}  // namespace viva
