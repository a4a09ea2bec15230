#include "toolchain/build_plans.hpp"

#include <algorithm>

#include "text/control_codes.hpp"
#include "text/regex.hpp"

namespace viva {
namespace {

using Words = std::vector<std::string>;

Words operator+(Words left, const Words& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

/// A file name that no tool takes for an option or a file of options.
std::string as_argument(const std::string& file) {
  return file.starts_with('-') || file.starts_with('@') ? "./" + file : file;
}

Words as_arguments(const EntryPoint& entry) {
  Words arguments{as_argument(entry.file)};
  for (const auto& file : entry.companions) arguments.push_back(as_argument(file));
  return arguments;
}

Words header_folders(const FileSet& files) {
  Words options;
  for (const auto& [name, content] : files) {
    const std::string folder = "./" + fs::path(name).parent_path().string();
    if (is_header(name) && std::ranges::count(options, folder) == 0) options = options + Words{"-idirafter", folder};
  }
  return options;
}

BuildPlan plan_c_family(const EntryPoint& entry, const Tool& tool, const Words& flags, const FileSet& files) {
  static const Regex plain_flag(
      R"(-std=.*|-W[a-z][a-z\d=+-]*|-w|-O\w?|-g\d?|-pedantic.*|-[DU]\w+(=.*)?|-lm|-pthread|-f(no-)?sanitize.*)");
  const auto compiler = [&](const std::string& standard) {
    return Words{tool.path, standard, "-O0", "-Wall", "-pipe", "-pthread", "-fdiagnostics-color=never"};
  };
  const auto command = [&](const Words& sources, const std::string& standard) {
    Words words = compiler(standard) + header_folders(files);
    for (const auto& source : sources)
      words = words + Words{"-x", language_of(source) == Language::c ? "c" : "c++", source};
    return words + Words{"-x", "none", "-o", ".program"} + flags + Words{"-lm"};
  };
  const std::string standard = entry.language == Language::c ? "-std=gnu17" : "-std=gnu++17";
  BuildPlan plan{.attempts = {command(as_arguments(entry), standard)},
                 .run = {"./.program"},
                 .reads_headers = true,
                 .sources = Words{entry.file} + entry.companions};
  plan.has_plain_flags = std::ranges::all_of(flags, [](const std::string& flag) { return plain_flag.matches(flag); });
  if (plan.has_plain_flags) {
    plan.plain_compiler = compiler(standard) + flags;
    std::erase(plan.plain_compiler, "-lm");
  }
  if (plan.has_plain_flags && entry.companions.empty()) {
    plan.compile_only = plan.plain_compiler + header_folders(files) +
                        Words{"-c",
                              "-x",
                              language_of(entry.file) == Language::c ? "c" : "c++",
                              as_argument(entry.file),
                              "-o",
                              BuildPlan::object_file};
    plan.link = compiler(standard) + Words{BuildPlan::object_file, "-o", ".program"} + flags + Words{"-lm"};
  }
  // A stray fragment beside a whole program, or a newer standard than ours, is not a fault.
  if (!entry.companions.empty()) plan.attempts.push_back(command({as_argument(entry.file)}, standard));
  if (entry.language == Language::cpp &&
      std::ranges::none_of(flags, [](const auto& flag) { return flag.starts_with("-std="); })) {
    plan.attempts.push_back(command(as_arguments(entry), "-std=gnu++20"));
  }
  return plan;
}

BuildPlan plan_java(const EntryPoint& entry, const Tool& tool, const Words& flags, const FileSet& files) {
  const JavaOutline outline = outline_java(files.at(entry.file));
  const Words sources = as_arguments(entry);
  // Small and quick to start, and with no more threads on a large machine.
  const Words tuning{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2",
                     "-Djava.io.tmpdir=.."};
  Words compile{tool.path, "-J-Xmx512m"};
  for (const auto& option : tuning) compile.push_back("-J" + option);
  compile = compile + Words{"-encoding", "UTF-8", "-proc:none", "-d", ".classes"} + flags;
  BuildPlan plan{.attempts = {compile + sources}};
  if (sources.size() > 1) plan.attempts.push_back(compile + Words{sources.front()});
  const std::string main_class =
      outline.main_class.empty() ? fs::path(sources.front()).stem().string() : outline.main_class;
  plan.run =
      Words{tool.path.parent_path() / "java"} + tuning + Words{"-Xms16m", "-cp", ".classes", as_argument(main_class)};
  return plan;
}

/// Only parses, so that a syntax error is reported once and not as a crash in every case.
BuildPlan plan_script(const EntryPoint& entry, const Tool& tool, const Words& flags) {
  constexpr const char* parse_python =
      "import sys\n"
      "sys.tracebacklimit = 0\n"
      "for name in sys.argv[1:]: compile(open(name, 'rb').read(), name, 'exec')\n";
  const Words check = entry.language == Language::python
                          ? Words{tool.path, "-I", "-S", "-c", parse_python} + as_arguments(entry)
                          : Words{tool.path} + flags + Words{"--check", as_argument(entry.file)};
  return {.attempts = {check}, .run = Words{tool.path} + flags + Words{as_argument(entry.file)}};
}

}  // namespace

EntryPoint with_fitting_names(EntryPoint entry, FileSet& files, Words& notes) {
  const auto rename = [&](std::string& file) {
    const std::string type = outline_java(files.at(file)).public_type;
    const std::string fitting = fs::path(file).replace_filename(type + ".java");
    if (type.empty() || files.contains(fitting)) return;
    files[fitting] = files.at(file);
    notes.push_back(visible_line(file) + " was compiled as " + visible_line(fitting) +
                    ", the name that Java requires.");
    file = fitting;
  };
  if (entry.language != Language::java) return entry;
  rename(entry.file);
  std::ranges::for_each(entry.companions, rename);
  return entry;
}

BuildPlan plan_build(const EntryPoint& entry, const Tool& tool, const Words& flags, const FileSet& files) {
  if (syntax_of(entry.language) == Syntax::c_family) return plan_c_family(entry, tool, flags, files);
  BuildPlan plan =
      entry.language == Language::java ? plan_java(entry, tool, flags, files) : plan_script(entry, tool, flags);
  plan.has_plain_flags = flags.empty();
  return plan;
}

FileSet trivial_program(Language language) {
  const std::array programs{
      FileSet{{"trial.cpp", "#include <cstdio>\nint main() { return std::puts(\"\") < 0; }\n"}},
      FileSet{{"trial.c", "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n"}},
      FileSet{{"trial.py", "print()\n"}},
      FileSet{{"Trial.java", "public class Trial { public static void main(String[] args) {} }\n"}},
      FileSet{{"trial.js", "console.log();\n"}},
  };
  return programs.at(static_cast<std::size_t>(language));
}

}  // namespace viva
