#include <csignal>

#include "base/system/embedded.hpp"
#include "code/languages/javascript/javascript.hpp"
#include "code/languages/project.hpp"
#include "code/languages/traces.hpp"

namespace viva {
namespace {

Stack node_stack_in(const std::string& words) {
  static const Regex frame(
      R"((?m)^ +at (?:async )?(?:(?:new )?(?:\S+\.)?(\S+) (?:\[as \w+\] )?\()?(?:file://)?(/.*):(\d{1,9}):\d+\)?(?: \{)?\n)");
  Stack stack;
  for (const std::string& text : frame.all_matches(words)) {
    const auto parts = frame.groups(text);
    stack.push_back({.file = parts[1], .line = std::stoul(parts[2]), .function = parts[0], .text = text});
  }
  return stack;
}

/// With the line that threw, which Node quotes first.
Stack node_frames_in(const std::string& words) {
  static const Regex quoted_line(R"((?:file://)?(/tmp/submission/.*):(\d{1,9})\n.*\n\s*\^+\n)");
  Stack frames = node_stack_in(words);
  for (const std::string& text : quoted_line.all_matches(words)) {
    const auto parts = quoted_line.groups(text);
    frames.push_back({.file = parts[0], .line = std::stoul(parts[1]), .text = text});
  }
  return frames;
}

std::optional<Trace> read_node_crash(const std::string& words) {
  using D = Diagnosis;
  static const Regex thrown(R"((?m)^(\w*Error\b.*)\n((?: +at .*\n)+))");
  static const MistakePattern mistakes[]{
      {"^TypeError: Cannot (?:read|set) propert.* of (undefined|null)", Mistake::null_value, {&D::value}},
      {"^RangeError: Maximum call stack", Mistake::endless_recursion},
      {"^RangeError: Division by zero", Mistake::division_by_zero},
      {R"(^ReferenceError: (\w+) is not defined)", Mistake::undeclared, {&D::name}},
      {R"(^ReferenceError: Cannot access '(\w+)' before)", Mistake::unset_value, {&D::name}},
  };
  const auto errors = thrown.all_matches(words);
  if (errors.empty()) return std::nullopt;
  return Trace{mistake_in_error(mistakes, thrown.groups(errors.back()).at(0)), node_stack_in(errors.back())};
}

std::vector<Stack> read_node_samples(const std::string& report) {
  const std::size_t start = report.rfind("KEYBOARD_INTERRUPT");
  if (start == std::string::npos) return {};
  return {node_stack_in(report.substr(start))};
}

}  // namespace

const Tracing& javascript_tracing() {
  static const Tracing tracing{
      .read_crash = read_node_crash,
      .frames_in = node_frames_in,
      .whole_trace = R"((?:(?:file://)?/tmp/submission/|node:).*:\d+\n.*\n\s*\^(?s:.*)\nNode\.js v.*\n?)",
      .watch = {.environment = {"NODE_OPTIONS=--trace-sigint --stack-trace-limit=100"},
                .signal = SIGINT,
                .start_up = std::chrono::milliseconds(200)},
      .trail = {{.environment = {"NODE_OPTIONS=--require ./" + stand_ins + "/trail.cjs"},
                 .files = {{stand_ins + "/trail.cjs", embedded("javascript/trail.cjs")}}},
                6},
      .read_samples = read_node_samples};
  return tracing;
}

std::optional<Diagnosis> mistake_in_javascript_build(const std::string& words, const std::string& /*code*/) {
  if (words.starts_with("SyntaxError: missing ) after")) return Diagnosis{.mistake = Mistake::unclosed, .value = "("};
  if (words.starts_with("SyntaxError: Unexpected end of input"))
    return Diagnosis{.mistake = Mistake::unclosed, .value = "{"};
  return std::nullopt;
}

}  // namespace viva
