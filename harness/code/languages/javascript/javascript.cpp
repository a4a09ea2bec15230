#include "code/languages/javascript/javascript.hpp"

#include <algorithm>

#include "base/system/embedded.hpp"
#include "base/text/strings.hpp"
#include "code/languages/language.hpp"

namespace viva {
namespace {

Outline outline_javascript(const std::string& path, const std::string& source, const SourceCode& scanned) {
  static const Regex import(R"((?:require|import|from)\s*\(?\s*['"`]\.[^'"`\n]*?([^/\\'"`\n]+?)(?:\.[cm]?js)?['"`])");
  const fs::path file = ascii_lower(path);
  Outline outline{.can_start = !trim(scanned.code).empty() && !contains(file.filename().string(), ".config."),
                  .offers = {file.stem()}};
  if (file.stem() == "index") outline.offers.insert(file.parent_path().filename());
  for (const std::string& name : import.all_captures(source)) outline.uses.insert(ascii_lower(name));
  return outline;
}

/// The build only parses, so that a syntax error is reported once and not as a crash in every case.
BuildPlan plan_javascript(const Project& project, const InstalledTool& tool) {
  static const Regex of_a_module(R"((?m)^\s*(import\s*[\w*{'"]|export\s))");
  const Words node = Words{tool.path} + project.flags;
  const std::string entry = as_argument(project.entry);
  // Under a driver, the last is the file whose functions are called.
  const std::string file = project.is_driven ? project.companions.back() : project.entry;
  const std::string checked = as_argument(file);
  const bool is_a_module = file.ends_with(".js") && of_a_module.found_in(scan_file(file, project.files.at(file)).code);
  return {.attempts = {is_a_module ? Words{"/bin/sh", "-c", embedded("javascript/check_module.sh"), checked} + node
                                   : node + Words{"--check", checked}},
          // The driver uses Node's own parser.
          .run = node + (project.is_driven ? Words{"--expose-internals", entry} : Words{entry}),
          .has_plain_flags = project.flags.empty()};
}

Words node_limits(const Limits& limits) {
  // Left alone, Node sizes its heap by the machine and collects garbage only far beyond the limit.
  const std::uint64_t heap = std::max<std::uint64_t>(limits.memory / megabyte * 3 / 4, 40) - 24;
  Words options{"--max-old-space-size=" + std::to_string(heap)};
  // It must notice an overflow before the kernel does.
  if (limits.stack != Limits{}.stack)
    options.push_back("--stack-size=" + std::to_string(limits.stack / kilobyte * 7 / 8));
  return options;
}

std::optional<Finding> excuse_javascript(const Project& /*project*/, const std::string& messages) {
  // Node quotes the line that it stops at.
  static const Regex of_a_newer_one(
      R"((?m)Cannot use import statement outside a module|Unexpected token 'export'|await is only valid in async.*top level)"
      R"(|^\s*(await\s+)?using\s+\w+\s*=|^import .* with\s*\{)");
  static const Regex inside_a_function(R"(:\d+\n\s.*\bawait\b)");
  if (!of_a_newer_one.found_in(messages) || inside_a_function.found_in(messages)) return std::nullopt;
  return Finding{.kind = FindingKind::other_version, .actual = "a newer Node"};
}

}  // namespace

const Language& javascript_language() {
  static const Language language{
      .names = {"javascript", "js"},
      .title = "JavaScript",
      .extensions = {".js", ".mjs", ".cjs"},
      .family = "javascript",
      .syntax = {.templates_and_regexes = true},
      .outline = outline_javascript,
      .variables =
          R"(\b(?:let|const|var)\s+(\w+)|\b(\w+)\s*(?:[-+*/]?=[^=]|\+\+|--)|\bfunction\b[\w\s]*\(\s*(\w+)(?:\s*,\s*(\w+))?(?:\s*,\s*(\w+))?)",
      .functions = R"(\bfunction\s+(\w+)|\b(?:let|const|var)\s+(\w+)\s*=\s*(?:function\b|(?:\([^()]*\)|\w+)\s*=>))",
      .checks_results = R"(\b(assert|expect|describe)\b)",
      .reads_input = R"(\b(stdin|readline|readlineSync|prompt)\b|readFileSync\(\s*0)",
      .tools = {"node", "nodejs"},
      .package = "nodejs",
      .real_path = {{"-p", "'path=' + process.execPath"}, "path=(/.*)"},
      .version_prefix = "Node.js ",
      .usual_version = 18,
      .trivial_program = {{"trial.js", "console.log();\n"}},
      .probe = {{"probe.js", embedded("javascript/probe.js")}},
      .plan = plan_javascript,
      .excuse = excuse_javascript,
      .drive_calls = drive_calls_in_javascript,
      .place_of_an_error = R"((?:file://)?(.+\.[cm]?js):(\d{1,9}))",
      .mistake_in_build = mistake_in_javascript_build,
      .limit_options = node_limits,
      .start_time = std::chrono::milliseconds(400),
      .out_of_memory = "(heap out of memory)",
      .lacks_something =
          R"((?m)^(\w*Error(?: \[\w+\])?: (?:Cannot find (?:module|package) '[^./].*|No such built-in module.*|require\(\) of ES Module.*)"
          R"(|(?:prompt|alert|confirm|document|window) is not defined)"
          R"(|.*\.(?:toSorted|toReversed|toSpliced|findLast|findLastIndex|groupBy|fromAsync|withResolvers|union|intersection|difference)"
          R"(|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom|styleText|(?:keys|values|entries)\(\.\.\.\)\.\w+) is not a function.*)))",
      .uncaught_error = R"((?m)^(\w*Error\b.*)\n(?:Require stack:\n(?:- .*\n)*)?\s+at (?s:.*)\nNode\.js v)",
      .missing_command = R"(spawn(?:Sync)? (\S+) ENOENT)",
      .warning =
          R"(\(node:\d+\) (?:\[\w+\] )?(\w*Warning: .*)\n(?:(?:Reparsing as|To eliminate this warning|\(Use `node --trace-).*\n)*)",
      .tracing = javascript_tracing};
  return language;
}

}  // namespace viva
