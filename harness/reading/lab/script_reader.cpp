#include "reading/lab/script_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "reading/lab/values.hpp"

namespace viva {
namespace {

Number read_written_number(const YamlNode& item) {
  const auto number = item.kind() == YamlNode::Kind::scalar ? read_number(trim(item.text())) : std::nullopt;
  return number ? *number : item.number();
}

/// Lines from the key to line `line` of its text. Only a block has its lines on the file's lines.
std::size_t lines_into(const YamlNode& node, std::size_t line) {
  return node.style() == YamlNode::Style::literal_block ? line + 1 : 0;
}

std::vector<WrittenTurn> read_written(const YamlNode& node) {
  try {
    return parse_transcript(read_unfolded(node));
  } catch (const PatternError& error) {
    node.reject(error.what(), lines_into(node, error.line()));
  }
}

void add_step(Script& script, Step step, const YamlNode& node) {
  if (script.size() > most_steps) node.reject(fmt::format("a case may type at most {} inputs.", most_steps));
  script.push_back(std::move(step));
}

/// One input, or a list of them.
std::vector<std::string> read_inputs(const YamlNode& node) {
  if (node.kind() != YamlNode::Kind::list || node.items().empty()) return {read_input(node)};
  std::vector<std::string> inputs;
  for (const YamlNode& item : node.items()) inputs.push_back(read_input(item));
  return inputs;
}

template <typename Named>
std::string read_name_among(const YamlNode& node, const std::vector<Named>& known, const std::string& section) {
  if (known.empty()) node.reject("'" + node.key() + "' needs the lab to have '" + section + "'.");
  return known[node.choice(names_of(known))].name;
}

/// One value, or a list that is not empty.
template <typename Read>
auto read_each(const YamlNode& node, const Read& read) -> std::vector<decltype(read(node))> {
  std::vector<decltype(read(node))> values;
  for (const YamlNode& item : node.one_or_more()) values.push_back(read(item));
  if (values.empty()) node.reject("'" + node.key() + "' is empty.");
  if (values.size() > most_steps) node.reject(fmt::format("'{}' may list at most {} values.", node.key(), most_steps));
  return values;
}

std::string read_saying(const YamlNode& node) {
  std::string saying = read_name(node);
  if (contains(saying, "{{") && contains(saying, "}}"))
    node.reject("'" + node.key() + "' takes plain words and numbers. For a {{pattern}}, use 'expect'.");
  return saying;
}

class StepReader {
 public:
  explicit StepReader(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

  Script read(const YamlNode& steps) {
    if (steps.items().empty()) steps.reject("'" + steps.key() + "' is empty.");
    for (const YamlNode& step : steps.items()) read_step(step);
    if (unproven_refusal_ > 0) {
      steps.reject("a refusal shows only in what follows it. Add a 'send' or 'finish' step after this one.",
                   unproven_refusal_ - steps.line());
    }
    if (has_step<Accept>(script_) && (has_step<Refuse>(script_) || !has_step<Finish>(script_))) {
      steps.reject("'accept' compares how long the task lasts. It takes a 'finish' step, and no step that refuses.");
    }
    return std::move(script_);
  }

 private:
  /// The key that says what the step does. Some take one more that qualifies them.
  static const YamlNode& action_of(const YamlNode& step) {
    static const std::map<std::string, std::string> qualified{
        {"like", "refuse"}, {"lasts", "finish"}, {"if-any", "mentions"}, {"times", "repeat"}, {"first", "take-turns"}};
    step.allow_keys({"send",        "accept",   "repeat",   "times",   "expect", "refuse",     "refuse-any",
                     "refuse-also", "finish",   "mentions", "numbers", "says",   "never-says", "means",
                     "take-turns",  "if-asked", "like",     "lasts",   "if-any", "first",      "last-number"});
    const YamlNode* action = nullptr;
    for (const YamlNode& entry : step.entries()) {
      if (const auto found = qualified.find(entry.key()); found != qualified.end()) {
        if (step.find(found->second) == nullptr)
          entry.reject("'" + entry.key() + "' belongs to a '" + found->second + "' step.");
      } else if (std::exchange(action, &entry) != nullptr) {
        entry.reject("a step does one thing. Start each with its own '- '.");
      }
    }
    if (action == nullptr) step.reject("this step is empty.");
    return *action;
  }

  void add(Action action, const YamlNode& node) {
    const Step step{.action = std::move(action), .if_asked = if_asked_};
    if (!step.is<Look>()) unproven_refusal_ = step.is<Refuse>() ? node.line() : 0;
    add_step(script_, step, node);
  }

  /// A check belongs to the last step, unless that may type nothing.
  void add_check(Check check, const YamlNode& node) {
    if (script_.back().is<Finish>() || script_.back().if_asked != if_asked_) add(Look{}, node);
    Step& step = script_.back();
    if (step.checks.size() == most_steps) node.reject(fmt::format("a reply may have at most {} checks.", most_steps));
    if (std::holds_alternative<Means>(check) && step.check<Means>() != nullptr)
      node.reject("a reply can have only one meaning.");
    step.checks.insert(std::ranges::upper_bound(step.checks, check.index(), {}, &Check::index), std::move(check));
  }

  void read_step(const YamlNode& step) {
    if (step.kind() == YamlNode::Kind::scalar && !contains(step.text(), ":")) {
      if (nearest_spelling(step.text(), {"end-input"}).empty()) {
        step.reject("'" + step.text() +
                    "' is not a step. Inside [ ], a comma starts a new step: for several inputs write send: [1, 2], "
                    "and for decimals a point.");
      }
      step.choice({"end-input"});
      add(EndInput{}, step);
      return;
    }
    const YamlNode& value = action_of(step);
    if (value.key() == "if-asked") {
      const bool outer = std::exchange(if_asked_, true);
      for (const YamlNode& inner : value.one_or_more()) read_step(inner);
      if_asked_ = outer;
    } else if (value.key() == "repeat") {
      if (value.one_or_more().empty()) value.reject("'repeat' is empty.");
      for (std::size_t left = read_count(step.at("times"), 1, most_steps); left > 0; --left) {
        for (const YamlNode& inner : value.one_or_more()) read_step(inner);
      }
    } else if (value.key() == "accept") {
      add(Accept{read_input(value)}, value);
    } else if (value.key() == "send") {
      for (auto& input : read_inputs(value)) add(Send{std::move(input)}, value);
    } else if (value.key() == "finish") {
      add(read_finish(value, step.find("lasts")), value);
    } else if (value.key().starts_with("refuse")) {
      read_refusal(value, step.find("like"));
    } else {
      read_check(value, step);
    }
  }

  void read_refusal(const YamlNode& value, const YamlNode* like) {
    using enum Refuse::Which;
    if (value.key() == "refuse-any") return add(Refuse{.which = first_of_others, .others = read_inputs(value)}, value);
    for (auto& input : read_inputs(value)) {
      add(Refuse{std::move(input), value.key() == "refuse-also" ? if_refused_alone : always,
                 like != nullptr ? read_inputs(*like) : std::vector<std::string>{}},
          value);
    }
  }

  void read_check(const YamlNode& value, const YamlNode& step) {
    const YamlNode* if_any = step.find("if-any");
    if (value.key() == "expect") {
      add_check(read_expected_text(value), value);
    } else if (value.key() == "mentions") {
      for (const YamlNode& item : value.one_or_more()) {
        add_check(
            Mention{read_written_number(item), if_any != nullptr ? std::optional(read_range(*if_any)) : std::nullopt},
            value);
      }
    } else if (value.key() == "numbers") {
      add_check(Numbers{read_each(value, read_written_number)}, value);
    } else if (value.key() == "last-number") {
      add_check(LastNumbers{read_each(value, read_written_number)}, value);
    } else if (value.key() == "says") {
      add_check(Says{read_each(value, read_saying)}, value);
    } else if (value.key() == "never-says") {
      add_check(NeverSays{read_each(value, read_saying)}, value);
    } else if (value.key() == "means") {
      add_check(Means{read_name_among(value, vocabulary_.meanings, "meanings")}, value);
    } else {
      TakeTurns turns;
      for (const YamlNode& item : value.items())
        turns.order.push_back(read_name_among(item, vocabulary_.who, "vocabulary: who"));
      if (turns.order.size() < 2) value.reject("it takes two or more to take turns.");
      if (const auto* first = step.find("first")) turns.anyone_may_begin = first->choice({"listed", "any"}) == 1;
      add_check(std::move(turns), value);
    }
  }

  const Vocabulary& vocabulary_;
  Script script_{Step{}};
  bool if_asked_ = false;
  /// The line of a refusal that no input follows yet, or 0.
  std::size_t unproven_refusal_ = 0;
};

}  // namespace

const std::string& read_unfolded(const YamlNode& node) {
  if (node.style() == YamlNode::Style::folded_block)
    node.reject("'>' joins the lines of '" + node.key() + "' into one. Write '|' to keep them.");
  return node.prose();
}

Finish read_finish(const YamlNode& value, const YamlNode* lasts) {
  Finish finish{read_input(value)};
  if (lasts == nullptr) return finish;
  finish.lasts = read_range(*lasts);
  if (finish.lasts->least < 0 || finish.lasts->most > most_steps)
    lasts->reject(fmt::format("'lasts' must lie from 0 to {}.", most_steps));
  return finish;
}

Pattern read_expected_text(const YamlNode& node) {
  auto turns = read_written(node);
  if (turns.size() > 1)
    node.reject("'" + node.key() + R"(' cannot type. Use a 'send' step, or write \<< for the characters.)");
  return std::move(turns.front().reply);
}

Script read_transcript(const YamlNode& node) {
  if (node.style() != YamlNode::Style::quoted && trim(node.text()).empty()) node.reject("'transcript' is empty.");
  Script script{Step{}};
  std::size_t lines = 0;
  for (WrittenTurn& turn : read_written(node)) {
    lines += turn.reply.lines.size();
    script.back().checks.emplace_back(std::move(turn.reply));
    if (!turn.input) continue;
    require_typeable(*turn.input, node, lines_into(node, lines - 1));
    add_step(script, {Send{*turn.input}}, node);
  }
  return script;
}

Script read_input_list(const YamlNode& node) {
  Script script{Step{}};
  if (node.kind() != YamlNode::Kind::scalar) {
    for (const YamlNode& item : node.items()) add_step(script, {Send{read_input(item)}}, item);
    return script;
  }
  std::string_view text = node.prose();
  if (text.ends_with('\n')) text.remove_suffix(1);
  for (const std::string_view line : split(text, '\n')) {
    require_typeable(std::string(line), node, lines_into(node, script.size() - 1));
    add_step(script, {Send{std::string(line)}}, node);
  }
  return script;
}

Script read_steps(const YamlNode& node, const Vocabulary& vocabulary) { return StepReader(vocabulary).read(node); }

std::string written_turn(const std::string& reply, Match match, const std::optional<std::string>& input) {
  return write_turn(match == Match::exact ? reply : without_screen_codes(reply), input);
}

}  // namespace viva
