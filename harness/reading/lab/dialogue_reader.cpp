#include "reading/lab/dialogue_reader.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "reading/lab/data_files.hpp"
#include "reading/lab/part_readers.hpp"
#include "reading/lab/script_reader.hpp"
#include "reading/lab/values.hpp"
#include "reading/lab/written_case.hpp"

namespace viva {
namespace {

ExpectedEnd read_end(const YamlNode* node, ExpectedEnd inherited) {
  if (node == nullptr) return inherited;
  if (parse_number(node->text())) return {.status = static_cast<int>(read_count(*node, 0, 255))};
  using Kind = ExpectedEnd::Kind;
  constexpr std::array kinds{Kind::any_status, Kind::error, Kind::waits, Kind::anything};
  return {.kind = kinds.at(node->choice({"exits", "error", "waits", "any"}))};
}

Circumstances read_circumstances(const YamlNode& node, Circumstances inherited) {
  if (const auto* seed = node.find("seed"))
    inherited.seed = static_cast<std::uint32_t>(read_count(*seed, 0, 1'000'000'000));
  const auto* clock = node.find("clock");
  if (clock == nullptr) return inherited;
  if (ascii_lower(clock->text()) == "now") return {.seed = inherited.seed, .clock = Circumstances::Clock::real};
  const auto start = std::chrono::floor<std::chrono::seconds>(read_time(*clock));
  // Times outside these years are clamped, which suits a due date only.
  using std::chrono::sys_days, std::chrono::year;
  if (start <= sys_days(year(1970) / 1 / 1) || start >= sys_days(year(2200) / 1 / 1))
    clock->reject("'clock' must lie after the start of 1970 and before 2200.");
  return {inherited.seed, Circumstances::Clock::set, start};
}

Dialogue read_clean_dialogue(const YamlNode& node, const Dialogue& defaults, Lab& lab) {
  Dialogue dialogue = read_settings(node, defaults, fs::path(lab.file).parent_path());
  dialogue.end = {.kind = ExpectedEnd::Kind::anything};
  dialogue.script = read_steps(node.at("steps"), lab.vocabulary);
  if (!dialogue.run.command.empty()) lab.recipe.case_commands.insert(dialogue.run.command);
  return dialogue;
}

Dialogue read_warm_up(const YamlNode& node, const Dialogue& defaults, Lab& lab) {
  node.allow_keys({"steps", "args"});
  Dialogue warm_up = read_clean_dialogue(node, defaults, lab);
  if (has_step<Refuse>(warm_up.script)) {
    if (lab.warm_ups.empty()) node.reject("the first warm-up is a clean dialogue; it cannot refuse.");
    if (has_step<Finish>(warm_up.script)) warm_up.sameness = Sameness::length;
    return warm_up;
  }
  const auto asks_for_something = [](const Check& check) {
    return !std::holds_alternative<TakeTurns>(check) && !std::holds_alternative<NeverSays>(check);
  };
  const auto proves = [&](const Step& step) {
    return (step.is<Finish>() && step.as<Finish>()->lasts) || std::ranges::any_of(step.checks, asks_for_something);
  };
  if (std::ranges::none_of(warm_up.script, proves))
    node.reject("any program would pass this warm-up. Give it 'lasts', 'mentions', 'says', 'means' or 'expect'.");
  return warm_up;
}

bool involves_a_guess(const Asides& asides) {
  std::size_t ways_out = 0;
  for (const AsideRule& rule : asides.rules) ways_out += rule.kind == AsideRule::Kind::quit ? rule.answers.size() : 0;
  return ways_out > 1 || asides.never_asked ||
         std::ranges::count(asides.rules, AsideRule::Kind::try_each, &AsideRule::kind) > 0;
}

Dialogue read_dialogue(const YamlNode& node, const YamlNode& check, Dialogue settings, const Lab& lab) {
  Dialogue read = std::move(settings);
  read.follows_reference = check.key() == "input";
  if (read.follows_reference && lab.reference.empty())
    check.reject("'input' takes the expected output from the lab's 'reference', and it has none.");
  read.script = check.key() == "transcript" ? read_transcript(check)
                : read.follows_reference    ? read_input_list(check)
                                            : read_steps(check, lab.vocabulary);
  read_writes(node, lab, read);
  if (const auto* recorded = node.find("recorded")) read.recorded = recorded->flag();
  if (const auto* compare = node.find("compare")) {
    read.sameness = read_choice<Sameness>(*compare);
    const auto picks_its_input = [](const Step& step) {
      return step.is<Refuse>() && step.as<Refuse>()->which != Refuse::Which::always;
    };
    if (read.sameness == Sameness::turn && std::ranges::any_of(read.script, picks_its_input))
      compare->reject("'turn' already skips the inputs that are taken. List them under 'refuse'.");
    if (!has_step<Refuse>(read.script)) compare->reject("'compare' needs a step that refuses.");
    if (read.sameness != Sameness::all && !has_step<Finish>(read.script))
      compare->reject("this compares how long the task lasts, which takes a 'finish' step.");
  }
  return read;
}

}  // namespace

const std::vector<std::string>& keys_of_a_run() {
  static const std::vector<std::string> keys{"run",       "args",   "support", "end",   "match",
                                             "tolerance", "limits", "seed",    "clock", "clean-memory"};
  return keys;
}

Dialogue read_defaults(const YamlNode& node, Dialogue inherited) {
  inherited.comparison = read_comparison(node, inherited.comparison);
  inherited.end = read_end(node.find("end"), inherited.end);
  inherited.run.limits = read_limits(node.find("limits"), inherited.run.limits);
  inherited.run.circumstances = read_circumstances(node, inherited.run.circumstances);
  if (const auto* clean = node.find("clean-memory")) {
    const std::size_t choice = clean->choice({"false", "no", "true", "yes", "all"});
    inherited.run.clean_memory = choice >= 2;
    inherited.run.frees_all = choice == 4;
  }
  return inherited;
}

Dialogue read_settings(const YamlNode& node, const Dialogue& defaults, const fs::path& folder) {
  Dialogue read = read_defaults(node, defaults);
  if (const auto* arguments = node.find("args")) read.run.arguments = read_words(*arguments);
  if (const auto* run = node.find("run")) read.run.command = read_command(*run);
  if (const auto* support = node.find("support"))
    read.run.support = std::make_shared<const FileSet>(read_support(*support, folder));
  return read;
}

void read_calibration(const YamlNode& root, const Dialogue& defaults, Lab& lab) {
  if (const auto* warm_ups = root.find("warm-up")) {
    for (const YamlNode& item : warm_ups->one_or_more()) lab.warm_ups.push_back(read_warm_up(item, defaults, lab));
  }
  if (lab.warm_ups.empty() && involves_a_guess(lab.asides)) {
    root.at("asides").reject(
        "'asides' need a 'warm-up' where Viva has to guess: for 'try', for 'if-never-asked', and for more than one "
        "answer that quits.");
  }
  if (lab.asides.proof > static_cast<std::size_t>(std::ranges::count_if(lab.warm_ups, is_clean))) {
    root.at("asides").at("proof").reject("the lab has fewer warm-ups than this, not counting those that refuse.");
  }
  if (const auto* names = root.find("learn-names")) {
    std::vector<std::string> keys = keys_of_a_run();
    keys.emplace_back("steps");
    names->allow_keys(keys);
    if (lab.warm_ups.empty()) names->reject("'learn-names' needs the lab to have a 'warm-up'.");
    lab.names_dialogue = read_clean_dialogue(*names, defaults, lab);
    if (!takes_turns(*lab.names_dialogue)) names->reject("'learn-names' needs a 'take-turns' step.");
  }
}

Dialogue WrittenCase::settings() const { return read_settings(node, defaults, folder()); }

CaseKind read_dialogues(const WrittenCase& written, Needs& needs) {
  const YamlNode& check = written.check;
  const Dialogue settings = written.settings();
  const bool are_several = check.key() == "dialogues";
  Dialogues read;
  for (const YamlNode& steps : are_several ? std::span(check.items()) : std::span(&check, 1)) {
    if (are_several && steps.kind() != YamlNode::Kind::list)
      steps.reject("each of the 'dialogues' is a list of steps, as in - [send: 1, mentions: 2].");
    read.all.push_back(read_dialogue(written.node, steps, settings, written.lab));
    for (const Step& step : read.all.back().script) needs.words += step.input() + " ";
  }
  if (read.all.empty()) check.reject("'dialogues' is empty.");
  needs.reference = read.all.front().follows_reference;
  add_needs_of_writes(read.all.front(), written.folder(), needs);
  if (read.all.size() > 1 && needs.reference)
    written.node.at("writes").reject("with several 'dialogues', 'writes' must give each file's content.");
  return read;
}

}  // namespace viva
