#include <algorithm>
#include <csignal>

#include "base/text/strings.hpp"
#include "code/languages/traces.hpp"

namespace viva {
namespace {

// At the signal it traces only the calls that are under way, which are the ones that can hold the endless loop.
constexpr const char* python_watcher = R"py(import os, signal, sys

report = os.open(".viva-trace", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
seen = set()

def write(*fields):
    os.write(report, ("\t".join(map(str, fields)) + "\n").encode(errors="replace"))

def tell_line(frame, *event):
    if (frame.f_code, frame.f_lineno) not in seen:
        seen.add((frame.f_code, frame.f_lineno))
        calls, caller = [], frame
        while caller:
            code = caller.f_code
            calls.insert(0, '  File "%s", line %s, in %s' % (code.co_filename, caller.f_lineno, code.co_name))
            caller = caller.f_back
        write("\n".join(["sample"] + calls))
    return tell_line

def watch(number, frame):
    tell_line(frame)
    while frame:
        frame.f_trace = tell_line
        frame = frame.f_back
    sys.settrace(lambda *event: None)

def tell_values(frame, line):
    import ast
    file = frame.f_code.co_filename
    source = open(file, "rb").read()
    nodes = [node for node in ast.walk(ast.parse(source)) if getattr(node, "lineno", 0) == line]
    names = {**frame.f_globals, **frame.f_locals}
    for node in sorted(nodes, key=lambda node: node.col_offset):
        try:
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                value = names[node.id]
                if value is None or type(value) in (int, float, bool, str):
                    write("value", file, line, node.id, repr(value)[:40])
                elif type(value) in (list, tuple, dict, set):
                    write("items", file, line, node.id, len(value))
            elif isinstance(node, ast.Subscript):
                # No other call is made again: it could do something else the second time.
                calls = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
                if all(getattr(each, "id", "") == "len" for each in calls):
                    items, index = (eval(compile(ast.Expression(part), "", "eval"), names) for part in (node.value, node.slice))
                    if type(items) in (list, tuple, str) and not -len(items) <= index < len(items):
                        write("index", file, line, ast.unparse(node.value), index, len(items))
        except Exception:
            pass

def tell_crash(kind, error, trace):
    calls = []
    while trace:
        calls.insert(0, (trace.tb_frame, trace.tb_lineno))
        trace = trace.tb_next
    for frame, line in [call for call in calls if "/submission/" in os.path.abspath(call[0].f_code.co_filename)][:4]:
        tell_values(frame, line)
        write("end")

signal.signal(signal.SIGUSR2, watch)
sys.excepthook = tell_crash
)py";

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
  static const SlipPattern slips[]{
      {"^IndexError: pop from (?:an )?empty", Slip::empty_container},
      {"^IndexError: .*index out of range", Slip::index_outside},
      {"^KeyError: (.*)", Slip::missing_key, {&D::value}},
      {"^ZeroDivisionError", Slip::division_by_zero},
      {"^RecursionError", Slip::endless_recursion},
      {"^(?:Attribute|Type)Error: .*'(None)Type'", Slip::null_value, {&D::value}},
      {R"(^UnboundLocalError: .*variable '(\w+)')", Slip::unset_value, {&D::name}},
      {R"(^NameError: name '(\w+)' is not defined\. Did you mean: '(\w+)')", Slip::misspelt, {&D::name, &D::value}},
      {R"(^NameError: name '(\w+)' is not defined)", Slip::undeclared, {&D::name}},
      {"^ValueError: (?:invalid literal for int.. with base 10|could not convert string to float): (.*)",
       Slip::not_a_number,
       {&D::value}},
      {"^EOFError: EOF when|^EOFError$", Slip::no_more_input},
  };
  // An error that was raised while another was handled comes after that one.
  const std::size_t start = words.rfind("Traceback (most recent call last):\n");
  const auto line = start == std::string::npos ? std::nullopt : error.capture(words.substr(start));
  if (!line) return std::nullopt;
  return Trace{slip_in_error(slips, *line), python_stack_in(words.substr(start))};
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
    if (fields[0] == "index" && fields.size() == 6 && diagnosis.slip == Slip::index_outside) {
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
  static const Tracing tracing{.read_crash = read_python_crash,
                               .frames_in = python_stack_in,
                               .whole_trace = R"((?s)Traceback \(most recent call last\):\n.*)",
                               .watch = {.environment = {"PYTHONPATH=" + stand_ins + "/watch"},
                                         .separator = ":",
                                         .files = {{stand_ins + "/watch/sitecustomize.py", python_watcher}},
                                         .signal = SIGUSR2,
                                         .sees_every_line = true,
                                         .start_up = std::chrono::milliseconds(100)},
                               .read_samples = read_python_samples,
                               .read_values = read_python_values,
                               .loops_in = loops_by_indentation};
  return tracing;
}

}  // namespace viva
