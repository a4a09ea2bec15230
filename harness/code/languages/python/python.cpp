#include "code/languages/python/python.hpp"

#include <algorithm>
#include <map>

#include "base/system/embedded.hpp"
#include "base/text/strings.hpp"
#include "code/languages/language.hpp"

namespace viva {
namespace {

constexpr Syntax python_syntax{.line_comment = "#",
                               .block_comments = false,
                               .triple_quotes = true,
                               .docstrings = true,
                               .f_strings = true,
                               .indents_blocks = true};

Outline outline_python(const std::string& path, const std::string& /*source*/, const SourceCode& scanned) {
  static const Regex only_defines(
      R"((?:\s.*|(?:(?:async\s+)?def|class|import|from)\s[^;]*|[@)\]}"'].*|\w+\s*(?::[^=]*)?=[^(;]*)?)");
  static const Regex import(R"(\s*(?:from\s+([\w.]+)\s+)?import\s+(.*))");
  static const Regex name(R"((\w+))");
  const fs::path file = path;
  const fs::path module = file.stem() == "__init__" ? file.parent_path() : fs::path(file).replace_extension();
  // "from a import b" may mean the file a/b.py, but not a file b.py elsewhere.
  Outline outline{.offers = {module.filename(), module.parent_path().filename() / module.filename()}};
  for (const std::string_view line : split(scanned.code, '\n')) {
    outline.can_start |= file.stem() != "__init__" && !only_defines.matches(line);
    const auto parts = import.groups(line);
    if (parts.empty()) continue;
    const Words packages = name.all_captures(parts[0]);
    outline.uses.insert(packages.begin(), packages.end());
    for (const std::string& each : name.all_captures(parts[1]))
      outline.uses.insert(packages.empty() ? each : packages.back() + "/" + each);
  }
  return outline;
}

std::string stand_in_for_module(const std::string& module, const std::string& code) {
  static const Regex bare_call(R"((?m)^\s*(\w+\.)?getw?che?\(\)\s*$|\bimport\b.*)");
  static const Regex call(R"(\bgetw?che?\b)");
  // A program that never looks at the key only pauses, and need not be kept waiting.
  const bool uses_a_key = call.found_in(bare_call.replace_all(code, ""));
  return embedded("python/viva_" + module + ".py", {{"= False", uses_a_key ? "= False" : "= True"}});
}

void supply_windows_modules(Project& project) {
  static const Regex has_another_way(R"(\b(ImportError|ModuleNotFoundError|termios)\b)");
  for (const std::string module : {"msvcrt", "winsound"}) {
    const std::string stand_in = "viva_" + module;
    std::string all_code;
    for (const std::string& file : project.own) {
      std::string& source = project.files.at(file);
      if (!contains(source, module)) continue;
      const std::string code = scan_source(source, python_syntax).code;
      const auto places = has_another_way.found_in(code) ? std::vector<std::size_t>{} : places_of(module, code);
      for (auto at = places.rbegin(); at != places.rend(); ++at) source.replace(*at, module.size(), stand_in);
      if (!places.empty()) all_code += code + "\n";
    }
    if (all_code.empty()) continue;
    project.files[fs::path(stand_ins) / (stand_in + ".py")] = stand_in_for_module(module, all_code);
    project.notes.push_back({Note::windows_module, module});
  }
}

bool imports_relatively(const std::string& source) {
  static const Regex relative_import(R"((?m)^\s*from\s+\.)");
  return relative_import.found_in(source);
}

bool is_a_python_package(const std::string& folder, const FileSet& files) {
  return files.contains(folder + "__init__.py") || std::ranges::any_of(files, [&](const auto& file) {
           const bool is_at_its_top = file.first.find('/', folder.size()) == std::string::npos;
           return is_at_its_top && language_of(file.first) == &python_language() && imports_relatively(file.second);
         });
}

/// The name by which it must be started, if it imports relative to its package.
std::optional<std::string> module_to_run(const Project& project) {
  const std::string module = fs::path(project.entry).replace_extension();
  if (!contains(module, "/") || contains(module, ".") || !imports_relatively(project.files.at(project.entry)))
    return std::nullopt;
  return replace_all(module, "/", ".");
}

/// A file can be renamed on Windows or a Mac without git seeing it, where only the letter case changes.
void supply_respelt_modules(Project& project) {
  static const Regex import(R"((?m)^\s*(?:from|import)\s+(\w+))");
  const fs::path folder = fs::path(project.entry).parent_path();
  std::map<std::string, std::string> importer_of;
  for (const std::string& file : project.own) {
    for (const std::string& name : import.all_captures(project.files.at(file))) importer_of.emplace(name, file);
  }
  for (const std::string& file : project.own) {
    const std::string real = fs::path(file).stem();
    if (fs::path(file).parent_path() != folder || file == project.entry) continue;
    for (const auto& [name, importer] : importer_of) {
      // A Random.py that imports random means Python's own.
      if (ascii_lower(name) != ascii_lower(real) || importer == file || project.files.contains(folder / (name + ".py")))
        continue;
      project.files[fs::path(stand_ins) / (name + ".py")] = embedded("python/respelt_module.py", {{"REAL_NAME", real}});
      project.notes.push_back({Note::import_respelt, name, real + ".py"});
    }
  }
}

void repair_python(Project& project) {
  supply_windows_modules(project);
  supply_respelt_modules(project);
  if (const auto module = module_to_run(project)) project.notes.push_back({Note::started_as_a_module, *module});
}

/// The build only parses, so that a syntax error is reported once and not as a crash in every case.
BuildPlan plan_python(const Project& project, const InstalledTool& tool) {
  BuildPlan plan{
      .attempts = {Words{tool.path, "-I", "-S", "-c", embedded("python/parse.py")} + as_arguments(project.sources())},
      .run = Words{tool.path} + project.flags,
      .has_plain_flags = project.flags.empty()};
  const auto module = module_to_run(project);
  plan.run = plan.run + (module ? Words{"-m", *module} : Words{as_argument(project.entry)});
  // As an IDE does, so that a file in a package can import that package.
  // A driver sees to that itself, once it is too late for a sitecustomize.py.
  if (!project.is_driven)
    plan.environment = {"PYTHONPATH=" + join(folders_around(project.entry) + Words{stand_ins}, ":")};
  return plan;
}

std::optional<Finding> excuse_python(const Project& project, const std::string& messages) {
  static const Regex of_python_2(
      R"(Missing parentheses in call to|multiple exception types must be parenthesized|leading zeros in decimal)");
  static const Regex of_python_3(R"(\bf["']|\bprint\(.*\b(end|sep)\s*=|\bdef .*->)");
  static const Regex of_a_newer_one(
      R"re(f-string(: unmatched '[(\[]'| expression part cannot include a backslash|: expecting '\}'\s*$)|\n\s*type \w+ =|\n\s*(def|class) \w+\[)re");
  if (of_a_newer_one.found_in(messages)) return Finding{.kind = FindingKind::other_version, .actual = "a newer Python"};
  const bool is_python_3 = std::ranges::any_of(project.sources(), [&](const std::string& file) {
    return of_python_3.found_in(scan_source(project.files.at(file), python_syntax).code);
  });
  if (of_python_2.found_in(messages) && !is_python_3)
    return Finding{.kind = FindingKind::other_version, .actual = "Python 2"};
  return std::nullopt;
}

}  // namespace

const Language& python_language() {
  static const Language language{
      .names = {"python", "python3"},
      .title = "Python",
      .extensions = {".py"},
      .family = "python",
      .syntax = python_syntax,
      .outline = outline_python,
      .variables =
          R"((?m)(?:^\s*|[:;]\s*)(?:\w+\.)?(\w+)(?:\s*,\s*(\w+))?(?:\s*,\s*(\w+))?\s*(?::[^=\n]+)?[-+*/]?=[^=])"
          R"(|\bfor\s+(\w+)(?:\s*,\s*(\w+))?\s+in\b|\bdef\s+\w+\s*\(\s*(\w+)(?:[^,)]*,\s*(\w+))?(?:[^,)]*,\s*(\w+))?(?:[^,)]*,\s*(\w+))?)",
      .functions = R"(\bdef\s+(\w+))",
      .checks_results = R"(\b(assert\w*|unittest|pytest|doctest)\b)",
      .reads_input = R"(\binput\s*\(|\bstdin\b)",
      .declares_encoding = R"(\A([^\n]*\n)?#[^\n]*coding[:=])",
      .is_a_package = is_a_python_package,
      .tools = {"python3", "python"},
      .package = "python3",
      .real_path = {{"-I", "-c", "import sys; print('path=' + sys.executable)"}, "path=(/.*)"},
      .ask_version = {"-c", "import sys; print('Python', sys.version.split()[0])"},
      .trivial_program = {{"trial.py", "print()\n"}},
      .probe = {{"probe.py", embedded("python/probe.py")}},
      .repair = repair_python,
      .plan = plan_python,
      .excuse = excuse_python,
      .drive_calls = drive_calls_in_python,
      .drive_tests = drive_tests_in_python,
      .framework = {"pytest or unittest", R"(\bdef\s+test)", needs_of_python_tests, "conftest.py"},
      .idle_body = [](const std::string& /*heading*/) { return std::string(": pass"); },
      .place_of_an_error = R"re(\s*File "(?:\./)?(.+)", line (\d{1,9}).*)re",
      .mistake_in_build = mistake_in_python_build,
      // Sets are then iterated in the same order in every run.
      .environment = {"PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1"},
      .start_time = std::chrono::milliseconds(150),
      .out_of_memory = R"(\b(MemoryError)\b)",
      .lacks_something =
          R"(\n(ModuleNotFoundError: .*|NameError: name '(?:raw_input|xrange|unicode)' is not defined.*)"
          R"(|_tkinter\.TclError: no display.*|AttributeError: module '(?:os' has no attribute 'startfile|ctypes' has no attribute 'windll)'.*)\s*$)",
      .uncaught_error = R"(Traceback \(most recent call last\):\n(?s:.*)\n(\w[^\n]*)\s*$)",
      .missing_command = R"(child_exception_type\(.*\n+FileNotFoundError: .*'(.+)')",
      .prints_a_trace = R"(\b(print_exc|print_exception|format_exc|exc_info)\b|\.exception\()",
      .warning = R"((?:/tmp/submission/([^\n:]+)|/[^\s:]*/([^\s:/]+))(:\d+: \w*Warning: .*)\n(?:  \S.*\n)?)",
      .tracing = python_tracing};
  return language;
}

}  // namespace viva
