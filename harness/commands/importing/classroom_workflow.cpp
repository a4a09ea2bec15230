#include <algorithm>
#include <utility>

#include "base/formats/yaml.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "commands/importing/imported_lab.hpp"

namespace viva {
namespace {

std::string literal_text_of(const YamlNode& node) {
  if (contains(node.text(), "${{")) node.reject("only GitHub can work out this ${{ expression }}. Write its value.");
  return std::string(trim(node.text()));
}

/// A step's input as its action gets it: trimmed, and "" where there is none.
std::string input_of(const YamlNode& step, const std::string& key) {
  const YamlNode* given = step.find("with") != nullptr ? step.at("with").find(key) : nullptr;
  if (given == nullptr || given->kind() == YamlNode::Kind::null) return "";
  return literal_text_of(*given);
}

std::string required_input_of(const YamlNode& step, const std::string& key) {
  std::string text = input_of(step, key);
  if (text.empty()) step.reject("this grader needs '" + key + "' under 'with'.");
  return text;
}

std::string action_of(const YamlNode& step) {
  static const Regex of_classroom(R"([\w-]+/autograding-([\w-]+)@.*)");
  const std::vector<std::string> name =
      step.find("uses") != nullptr ? of_classroom.groups(step.at("uses").text()) : std::vector<std::string>{};
  return name.empty() ? "" : name.front();
}

Json test_of(const YamlNode& step, const std::string& action, const std::string& earlier_commands) {
  if (action != "io-grader" && action != "command-grader") {
    step.reject(action == "python-grader" ? "this step does not say which tests pytest runs. Remove it, and give the "
                                            "lab a case with 'tests' for each file."
                                          : "Viva does not know the grader autograding-" + action + ".");
  }
  const std::string setup = input_of(step, "setup-command");
  const std::string timeout = input_of(step, "timeout");
  // The graders take the whole part of a score, and 0 where there is none.
  const std::string score = input_of(step, "max-score");
  Json test{{"line of the step", step.line()},
            {"name", required_input_of(step, "test-name")},
            {"setup", earlier_commands + (earlier_commands.empty() || setup.empty() ? "" : "\n") + setup},
            {"run", required_input_of(step, "command")},
            {"timeout", timeout.empty() ? "10" : timeout}};
  if (!score.empty()) test["points"] = score.substr(0, score.find('.'));
  if (action == "command-grader") return test;
  const std::string method = required_input_of(step, "comparison-method");
  if (method != "exact" && method != "contains" && method != "regex")
    step.at("with")
        .at("comparison-method")
        .reject("Classroom fails every program here: it knows only exact, contains and regex.");
  test.update({{"input", input_of(step, "input")},
               {"output", required_input_of(step, "expected-output")},
               {"comparison", method}});
  return test;
}

/// True unless the job has a reporter that leaves the step out.
bool is_reported(const YamlNode& step, const YamlNode& steps) {
  const auto reporter = std::ranges::find(steps.items(), "grading-reporter", action_of);
  if (reporter == steps.items().end() || step.find("id") == nullptr) return true;
  const std::string runners = ascii_lower(input_of(*reporter, "runners"));
  return std::ranges::count(split(runners, ','), ascii_lower(step.at("id").text()), trim) > 0;
}

}  // namespace

Json tests_in_workflow(const fs::path& file, ImportedLab& lab) {
  const YamlNode root = parse_foreign_yaml(read_file(file, largest_yaml_file), file);
  Json tests = Json::array();
  for (const YamlNode& job : root.at("jobs").entries()) {
    const YamlNode* steps = job.find("steps");
    if (steps == nullptr ||
        std::ranges::none_of(steps->items(), [](const auto& step) { return action_of(step).ends_with("grader"); }))
      continue;
    if (const auto* strategy = job.find("strategy"))
      strategy->reject("a lab cannot run its tests once for each entry of a matrix.");
    std::string commands;
    for (const YamlNode& step : steps->items()) {
      const std::string action = action_of(step);
      if (action == "grading-reporter") continue;
      if (action.empty() && step.find("run") == nullptr) {
        const std::string name = step.at("uses").text();
        if (!name.starts_with("actions/checkout"))
          lab.note_loss("The step " + name + " was left out. Install what it sets up on the machine that grades.");
        continue;
      }
      for (const char* key : {"if", "working-directory"}) {
        const YamlNode* entry = step.find(key);
        if (entry != nullptr && !contains(entry->text(), "always()"))
          entry->reject("a step with '" + entry->key() + "' cannot keep its meaning in a lab.");
      }
      if (action.empty()) {
        commands += (commands.empty() ? "" : "\n") + literal_text_of(step.at("run"));
        continue;
      }
      tests.push_back(test_of(step, action, std::exchange(commands, "")));
      if (!is_reported(step, *steps)) tests.back()["points"] = "0";
    }
  }
  return {{"tests", tests}};
}

}  // namespace viva
