// check50's simple checks, in .cs50.yaml.
#include <fmt/core.h>

#include <algorithm>

#include "base/formats/yaml.hpp"
#include "base/text/strings.hpp"
#include "commands/importing/imported_lab.hpp"
#include "commands/importing/shell_commands.hpp"
#include "reading/lab/values.hpp"

namespace viva {
namespace {

/// check50 joins a list into lines, and pastes them into Python source, where escapes take effect.
std::string check50_text(const YamlNode& node) {
  std::vector<std::string> lines;
  for (const YamlNode& item : node.one_or_more()) lines.push_back(item.text());
  const std::string written = join(lines, "\n");
  constexpr std::string_view escapes = "ntr\\'\"";
  constexpr std::string_view meanings = "\n\t\r\\'\"";
  std::string text;
  for (std::size_t at = 0; at < written.size(); ++at) {
    const std::size_t escape =
        written[at] == '\\' && at + 1 < written.size() ? escapes.find(written[at + 1]) : escapes.npos;
    text += escape == escapes.npos ? written[at] : meanings[escape];
    if (escape != escapes.npos) ++at;
  }
  return text;
}

ShellTest read_check50_run(const YamlNode& run) {
  ShellTest test{.command = std::string(trim(run.at("run").text()))};
  if (test.command.empty()) run.at("run").reject("'run' needs a command.");
  test.keys["stdin"] = run.find("stdin") != nullptr ? check50_text(run.at("stdin")) + "\n" : "";
  const std::string output = run.find("stdout") != nullptr ? check50_text(run.at("stdout")) : "";
  test.keys["stdout"] = output.empty() ? Json(any_output) : Json{{"contains", output}};
  test.merges_errors = !output.empty();
  test.keys["end"] = run.find("exit") != nullptr ? std::to_string(read_count(run.at("exit"), 0, 255)) : "exits";
  return test;
}

/// Runs that only prepare become the setup of those after them. The check's point goes with its last run.
void read_check50_check(const YamlNode& check, std::vector<ShellTest>& tests) {
  if (check.items().empty()) check.reject("this check has no runs.");
  std::string setup;
  std::size_t number = 0;
  for (const YamlNode& run : check.items()) {
    run.allow_keys({"run", "stdin", "stdout", "exit"});
    ShellTest test = read_check50_run(run);
    const bool is_last = &run == &check.items().back();
    const bool only_prepares = run.find("stdin") == nullptr && run.find("stdout") == nullptr &&
                               (test.keys["end"] == "0" || test.keys["end"] == "exits");
    if (only_prepares && !is_last) {
      const std::string step = test.keys["end"] == "0" ? test.command : "(" + test.command + ") || true";
      setup = setup.empty() ? step : fmt::format("({}) && ({})", setup, step);
      continue;
    }
    test.setup = setup;
    test.needs_previous = ++number > 1;
    test.name = is_last ? check.key() : fmt::format("{}, run {}", check.key(), number);
    if (!is_last) test.keys["points"] = "0";
    // The runs of a check share a folder, so this one is repeated before the next, for the files that it writes.
    const std::string input = replace_all(test.keys.value("stdin", ""), "'", "'\\''");
    const std::string again = fmt::format("printf %s '{}' | ({}) >/dev/null 2>&1 || true", input, test.command);
    setup = setup.empty() ? again : fmt::format("({}) && ({})", setup, again);
    tests.push_back(std::move(test));
  }
}

void read_check50_files(const YamlNode& files, ImportedLab& lab) {
  for (const YamlNode& item : files.items()) {
    if (item.tag() == "!require") {
      lab.settings["required"].push_back(inner_path(item.text(), item));
    } else {
      lab.note_loss(
          "The !include and !exclude of 'files' were left out, so a program has all files that are handed in.");
    }
  }
}

}  // namespace

ImportedLab import_check50(const fs::path& file) {
  const YamlNode root = parse_foreign_yaml(read_file(file, largest_yaml_file), file);
  const YamlNode& section = root.at("check50");
  const YamlNode* checks = section.kind() == YamlNode::Kind::map ? section.find("checks") : nullptr;
  if (checks == nullptr || checks->kind() == YamlNode::Kind::scalar) {
    (checks != nullptr ? *checks : section)
        .reject("these checks are written in Python, and only those written in YAML can be imported.");
  }
  ImportedLab lab;
  lab.settings = {{"match", "exact"}, {"limits", {{"cpu", "5s"}}}};
  for (const YamlNode& entry : section.entries()) {
    if (entry.key() == "files") {
      read_check50_files(entry, lab);
    } else if (entry.key() != "checks") {
      lab.note_loss(fmt::format("'{}', on line {}, was left out.", entry.key(), entry.line()));
    }
  }
  std::vector<ShellTest> tests;
  for (const YamlNode& check : checks->entries()) read_check50_check(check, tests);
  add_shell_tests(std::move(tests), lab);
  lab.note_loss("check50 runs a program on a terminal. Here it has none, and its input ends after the last line.");
  return lab;
}

}  // namespace viva
