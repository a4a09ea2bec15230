#include <algorithm>
#include <csignal>

#include "base/system/embedded.hpp"
#include "base/text/strings.hpp"
#include "code/languages/python/python.hpp"
#include "code/languages/traces.hpp"

namespace viva {
namespace {

Stack python_stack_in(const std::string& words) {
  static const Regex frame(R"re((?m)^  File "(.+)", line (\d{1,9})(?:, in (.*))?\n(?:    .*\n)*)re");
  Stack stack;
  for (const std::string& text : frame.all_matches(words)) {
    const auto parts = frame.groups(text);
    stack.push_back({.file = parts[0], .line = std::stoul(parts[1]), .function = parts[2], .text = text});
  }
  return {stack.rbegin(), stack.rend()};
}

std::optional<Trace> read_python_crash(const std::string& words) {
  using D = Diagnosis;
  static const Regex error(R"((?m)^  .*\n(\w.*))");
  static const MistakePattern mistakes[]{
      {"^IndexError: pop from (?:an )?empty", Mistake::empty_container},
      {"^IndexError: .*index out of range", Mistake::index_outside},
      {"^KeyError: (.*)", Mistake::missing_key, {&D::value}},
      {"^ZeroDivisionError", Mistake::division_by_zero},
      {"^RecursionError", Mistake::endless_recursion},
      {"^(?:Attribute|Type)Error: .*'(None)Type'", Mistake::null_value, {&D::value}},
      {R"(^UnboundLocalError: .*variable '(\w+)')", Mistake::unset_value, {&D::name}},
      {R"(^NameError: name '(\w+)' is not defined\. Did you mean: '(\w+)')", Mistake::misspelt, {&D::name, &D::value}},
      {R"(^NameError: name '(\w+)' is not defined)", Mistake::undeclared, {&D::name}},
      {"^ValueError: (?:invalid literal for int.. with base 10|could not convert string to float): (.*)",
       Mistake::not_a_number,
       {&D::value}},
      {"^EOFError: EOF when|^EOFError$", Mistake::no_more_input},
  };
  // An error that was raised while another was handled comes after that one.
  const std::size_t start = words.rfind("Traceback (most recent call last):\n");
  const auto line = start == std::string::npos ? std::nullopt : error.capture(words.substr(start));
  if (!line) return std::nullopt;
  return Trace{mistake_in_error(mistakes, *line), python_stack_in(words.substr(start))};
}

std::vector<Stack> read_python_samples(const std::string& report) {
  static const Regex sample(R"((?m)^sample\n(?:  .*\n)+)");
  std::vector<Stack> samples;
  for (const std::string& text : sample.all_matches(report)) samples.push_back(python_stack_in(text));
  return samples;
}

void read_python_values(const std::string& report, Diagnosis& diagnosis) {
  constexpr std::size_t most_variables = 4;
  bool was_found = false;
  for (const std::string_view line : split(report, '\n')) {
    // A function that calls itself has the same line in several calls.
    if (line == "end" && was_found) return;
    const auto fields = split(line, '\t');
    if (fields.size() < 5 || !fields[1].ends_with(diagnosis.place.file) ||
        fields[2] != std::to_string(diagnosis.place.line))
      continue;
    was_found = true;
    const std::string name(fields[3]);
    if (fields[0] == "index" && fields.size() == 6 && diagnosis.mistake == Mistake::index_outside) {
      diagnosis.name = name;
      diagnosis.value = fields[4];
      diagnosis.size = fields[5];
      diagnosis.variables.clear();
      return;
    }
    if (fields[0] != "index" && diagnosis.variables.size() < most_variables &&
        std::ranges::count(diagnosis.variables, name, &Diagnosis::Variable::name) == 0)
      diagnosis.variables.push_back({name, std::string(fields[4]), fields[0] == "items"});
  }
}

}  // namespace

const Tracing& python_tracing() {
  static const Tracing tracing{
      .read_crash = read_python_crash,
      .frames_in = python_stack_in,
      .whole_trace = R"((?s)Traceback \(most recent call last\):\n.*)",
      .watch = {.environment = {"PYTHONPATH=" + stand_ins + "/watch"},
                .separator = ":",
                .files = {{stand_ins + "/watch/sitecustomize.py", embedded("python/watcher.py")}},
                .signal = SIGUSR2,
                .sees_every_line = true,
                .start_up = std::chrono::milliseconds(100)},
      .trail = {{.environment = {"PYTHONPATH=" + stand_ins + "/watch", "PYTHONUNBUFFERED=1"},
                 .separator = ":",
                 .files = {{stand_ins + "/watch/sitecustomize.py", embedded("python/trail.py")}}},
                8},
      .read_samples = read_python_samples,
      .read_values = read_python_values,
      .loops_in = loops_by_indentation};
  return tracing;
}

std::optional<Diagnosis> mistake_in_python_build(const std::string& words, const std::string& /*code*/) {
  static const MistakePattern mistakes[]{
      {"^SyntaxError: expected ':'", Mistake::missing_colon},
      {"^SyntaxError: '(.)' was never closed", Mistake::unclosed, {&Diagnosis::value}},
      {"^SyntaxError: (?:unterminated string literal|EOL while scanning)", Mistake::unclosed},
      {"^(?:Indentation|Tab)Error", Mistake::bad_indentation},
  };
  return first_mistake(mistakes, words);
}

}  // namespace viva
