#include <csignal>

#include "base/text/strings.hpp"
#include "code/languages/diagnostics.hpp"
#include "code/languages/java/java.hpp"
#include "code/languages/traces.hpp"

namespace viva {
namespace {

/// A trace names a file without its folder, so the package stands in for that. Those of modules are Java's own.
Stack java_stack_in(const std::string& words) {
  static const Regex frame(R"((?m)^\tat ((?:[^\s./(]+\.)*)[^\s./(]+\.([^\s./(]+)\(([^:()]+):(\d{1,9})\)\n)");
  Stack stack;
  for (const std::string& text : frame.all_matches(words)) {
    const auto parts = frame.groups(text);
    stack.push_back({.file = replace_all(parts[0], ".", "/") + parts[2],
                     .line = std::stoul(parts[3]),
                     .function = parts[1],
                     .text = text});
  }
  return stack;
}

std::optional<Trace> read_java_crash(const std::string& words) {
  using D = Diagnosis;
  static const Regex thrown(
      R"((?m)(?:Exception in thread "[^"]*"|^Caused by:) (?:java\.\w+\.)?(.*)\n(?:[^\tC].*\n)*?((?:\t.*\n)+))");
  static const MistakePattern mistakes[]{
      {R"(^\w*IndexOutOfBoundsException: [Ii]ndex:? (-?\d+)(?: out of bounds for length|, Size:|, ?length) (\d+))",
       Mistake::index_outside,
       {&D::value, &D::size}},
      {R"(^StringIndexOutOfBoundsException: String index out of range: (-?\d+))", Mistake::index_outside, {&D::value}},
      {R"re(^NullPointerException: .*because "(?:\w+\.)*(\w+)" is null)re", Mistake::null_value, {&D::name}},
      {"^NullPointerException", Mistake::null_value},
      {"^ArithmeticException: (?:/|BigInteger divide|Division) by zero", Mistake::division_by_zero},
      {"^StackOverflowError", Mistake::endless_recursion},
      {"^NumberFormatException: For input string: (.*)", Mistake::not_a_number, {&D::value}},
      {"^InputMismatchException", Mistake::not_a_number},
      {"^NoSuchElementException: No line found", Mistake::no_more_input},
      {"^EmptyStackException", Mistake::empty_container},
  };
  const auto errors = thrown.all_matches(words);
  if (errors.empty()) return std::nullopt;
  // The last cause is the root. Its stack leaves out the calls that it shares with those before it.
  Trace trace{mistake_in_error(mistakes, thrown.groups(errors.back()).at(0))};
  for (auto error = errors.rbegin(); error != errors.rend(); ++error) {
    for (Frame& frame : java_stack_in(*error)) trace.stack.push_back(std::move(frame));
  }
  if (trace.diagnosis.mistake == Mistake::null_value) trace.diagnosis.value = "null";
  return trace;
}

std::vector<Stack> read_java_samples(const std::string& report) {
  static const Regex thread(R"(Thread\.State: .*\n(?:\t.*\n)+\n)");
  std::vector<Stack> running;
  std::vector<Stack> waiting;
  for (const std::string& text : thread.all_matches(report)) {
    if (Stack stack = java_stack_in(text); !stack.empty())
      (contains(text, "RUNNABLE") ? running : waiting).push_back(std::move(stack));
  }
  return running.empty() ? waiting : running;
}

}  // namespace

const Tracing& java_tracing() {
  static const Tracing tracing{
      .read_crash = read_java_crash,
      .frames_in = java_stack_in,
      .whole_trace = R"((?s)Exception in thread ".*)",
      .watch = {.environment = {"JAVA_TOOL_OPTIONS=-XX:+UnlockDiagnosticVMOptions -XX:+LogVMOutput "
                                "-XX:-DisplayVMOutput -XX:LogFile=" +
                                report_file},
                .signal = SIGQUIT,
                .repeats_signal = true,
                .start_up = std::chrono::milliseconds(500)},
      // See preload/java_trail.cpp.
      .trail = {{.environment = {"VIVA_TRAIL=1"}}, 4},
      .read_samples = read_java_samples};
  return tracing;
}

std::optional<Diagnosis> mistake_in_java_build(const std::string& words, const std::string& code) {
  static const Regex unknown(R"(^cannot find symbol(?s:.*?)symbol: +\w+ (\w+)|^package (\w+) does not exist)");
  static const Regex of_util("Scanner|ArrayList|List|LinkedList|HashMap|Map|HashSet|Set|Random|Arrays|Collections");
  static const Regex of_io("File|FileReader|FileWriter|BufferedReader|InputStreamReader|PrintWriter|IOException");
  if (words.starts_with("';' expected")) return Diagnosis{.mistake = Mistake::missing_semicolon};
  if (words.starts_with("reached end of file")) return Diagnosis{.mistake = Mistake::unclosed, .value = "{"};
  if (words.starts_with("unclosed string literal")) return Diagnosis{.mistake = Mistake::unclosed, .value = "\""};
  const auto names = unknown.find_groups(words);
  if (!names) return std::nullopt;
  const std::string name = names->at(0) + names->at(1);
  if (of_util.matches(name) || of_io.matches(name)) {
    return Diagnosis{.mistake = Mistake::missing_include,
                     .name = name,
                     .value = (of_util.matches(name) ? "import java.util." : "import java.io.") + name + ";"};
  }
  return unknown_name(name, code, {"System", "String", "Scanner", "println", "print", "nextInt", "nextLine", "length"});
}

}  // namespace viva
