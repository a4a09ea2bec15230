#include "commands/importing/shell_commands.hpp"

#include <algorithm>

#include "base/model/limits.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"

namespace viva {
namespace {

bool compiles(const std::string& command) {
  static const Regex tool(
      R"((^|[\s;&|(])(gcc|g\+\+|cc|c\+\+|clang|clang\+\+|javac|c?make|(\./)?gradlew?|mvn)(\s|;|$))");
  return tool.found_in(command);
}

/// A `compile && run` is a setup and a command.
void split_off_the_compiler(ShellTest& test) {
  static const Regex compiles_first(
      R"(((?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+|javac) [^&|;'"`(\n]*[^&|;'"`(\s]) *&& *([^|;\n]+))");
  const auto parts = compiles_first.groups(test.command);
  if (parts.empty()) return;
  test.setup += (test.setup.empty() ? "" : " && ") + parts[0];
  test.command = parts[1];
}

/// The last program takes the shell's place where it can, so that its crash is seen as one.
std::string in_place_of_the_shell(const std::string& command) {
  static const Regex one_program(R"((\./|python|java|node)[^|&;()`\n]*)");
  return one_program.matches(command) ? "exec " + command : command;
}

/// The setup, in a form that fails the case if it fails. Where any status and output would pass, that takes a signal.
std::string checked_setup(const ShellTest& test) {
  static const Regex one_plain_line(R"([^\n#]*[^\n#;&])");
  const bool takes_any_exit = test.keys.value("end", "") == "exits" && test.keys.value("stdout", Json()) == any_output;
  return "{ " + test.setup + (one_plain_line.matches(test.setup) ? "; " : "\n") + "} </dev/null >&2 || " +
         (takes_any_exit ? "kill $$" : "exit 125") + "; ";
}

std::string whole_command(const ShellTest& test, bool with_setup) {
  std::string before = with_setup && !test.setup.empty() ? checked_setup(test) : "";
  if (test.merges_errors) before += "exec 2>&1; ";
  return before.empty() ? test.command : before + in_place_of_the_shell(test.command);
}

Json as_lab_command(const std::string& command) {
  // The other tools' machines have a `python`, and Debian has not.
  static const Regex bare_python(R"((^|[\s;&|(])python(\s|$))");
  static const Regex needs_bash(R"(\[\[|<<<|[<>]\(|&>|\|&|\$'|\{\w+\.\.|\becho -e|(^|[\s;&|])(source|pushd|declare) )");
  const std::string text = bare_python.replace_all(command, R"(\1python3\2)");
  if (needs_bash.found_in(text)) return Json::array({"bash", "-c", text});
  // Without any mark of the shell, Viva would look for a program of that name.
  static const Regex built_in(R"((cd|exit|exec|export|type|command|\.|:|!)( [^;&|]*)?|.*#.*)");
  return built_in.matches(text) ? Json::array({"sh", "-c", text}) : Json(text);
}

void make_room_to_compile(Json& keys) {
  keys["limits"] = {{"cpu", format_duration(default_build_limits.cpu)},
                    {"memory", format_size(default_build_limits.memory)},
                    {"files", format_size(default_build_limits.files)},
                    {"processes", std::to_string(default_build_limits.processes)}};
}

}  // namespace

void carry_setups_forward(std::vector<ShellTest>& tests) {
  static const Regex runs_tests(R"(\b(test|check|run)\w*\b)");
  std::vector<std::string> earlier;
  for (ShellTest& test : tests) {
    split_off_the_compiler(test);
    std::vector<std::string> carried = earlier;
    // A test with a setup of its own needs at most a build from those before it.
    if (!test.setup.empty())
      std::erase_if(carried, [&](const auto& each) { return compiles(test.setup) || !compiles(each); });
    const bool only_builds = compiles(test.command) && test.keys.value("stdout", Json()) == any_output &&
                             (contains(test.command, ".") || !runs_tests.found_in(test.command));
    for (const std::string& each : {test.setup, only_builds ? test.command : ""}) {
      if (!each.empty() && std::ranges::count(earlier, each) == 0) earlier.push_back(each);
    }
    // An earlier step that failed has cost its own test, and this one may not need it.
    if (carried.size() > 1 || (!carried.empty() && !test.setup.empty())) {
      test.setup = "(" + join(carried, "); (") + "); " + (test.setup.empty() ? "true" : test.setup);
    } else if (!carried.empty()) {
      test.setup = carried.front();
    }
  }
}

void add_shell_tests(std::vector<ShellTest> tests, ImportedLab& lab) {
  if (tests.empty()) return;
  std::ranges::for_each(tests, split_off_the_compiler);
  const std::string setup = std::ranges::max(tests, {}, [](const ShellTest& each) { return each.setup.size(); }).setup;
  const auto only_builds = [&](const ShellTest& test) {
    return test.setup.empty() && test.command == setup && test.keys.value("stdout", Json()) == any_output &&
           test.keys.value("end", "0") == "0";
  };
  const bool shares_setup =
      std::ranges::all_of(tests, [&](const ShellTest& test) { return test.setup == setup || only_builds(test); });
  std::set<std::string> commands;
  for (const ShellTest& test : tests) {
    if (!shares_setup || !only_builds(test)) commands.insert(whole_command(test, !shares_setup));
  }
  if (shares_setup && !setup.empty()) lab.settings["build"] = as_lab_command(setup);
  // With a `run` of any kind, Viva builds nothing by itself.
  lab.settings["run"] = commands.size() == 1 ? as_lab_command(*commands.begin()) : Json("true");

  std::string last;
  for (ShellTest& test : tests) {
    Json keys = Json::object();
    if (test.needs_previous) keys["needs"] = last;
    const std::string command = whole_command(test, !shares_setup);
    if (shares_setup && only_builds(test)) {
      for (const char* key : {"stdin", "stdout", "end", "limits"}) test.keys.erase(key);
      keys["builds"] = "true";
    } else {
      if (commands.size() > 1) keys["run"] = as_lab_command(command);
      if (compiles(command)) make_room_to_compile(test.keys);
    }
    keys.update(test.keys);
    last = lab.add_case(test.name, keys);
  }
}

std::vector<std::string> shell_words(const std::string& text) {
  static const Regex word(R"((?:"[^"]*"|'[^']*'|\S)+)");
  static const Regex in_quotes(R"re("([^"]*)"|'([^']*)')re");
  std::vector<std::string> words = word.all_matches(text);
  for (std::string& each : words) each = in_quotes.replace_all(each, R"(\1\2)");
  return words;
}

}  // namespace viva
