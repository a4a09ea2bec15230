#include "code/languages/c_family/c_family.hpp"

#include <algorithm>

#include "base/text/strings.hpp"

namespace viva::c_family {
namespace {

/// Newer compilers refuse, or stop at run time, what older ones let pass with a warning. These options undo that, so
/// that a program's mark does not depend on the compiler.
Words evening_out(const InstalledTool& tool, bool is_cpp, const Words& flags) {
  Words options;
  if (is_cpp) options.emplace_back("-D_GLIBCXX_NO_ASSERTIONS");
  if (!contains(tool.version, "clang")) {
    if (is_cpp && tool.major_version() >= 13) options.emplace_back("-fno-unreachable-traps");
    if (!is_cpp && tool.major_version() >= 14) options.emplace_back("-fpermissive");
    return options;
  }
  if (is_cpp) options.emplace_back("-fno-strict-return");
  if (std::ranges::count(flags, "-Werror") > 0) return options;
  for (const std::string warning :
       {"implicit-function-declaration", "implicit-int", "int-conversion", "return-type", "return-mismatch",
        "incompatible-pointer-types", "c++11-narrowing", "non-pod-varargs", "register"})
    options.push_back("-Wno-error=" + warning);
  return options + Words{"-Wno-unknown-warning-option"};
}

Words compiler(const InstalledTool& tool, const std::string& standard, const Words& flags) {
  return Words{tool.path, standard, "-O0", "-Wall", "-pipe", "-pthread", "-fdiagnostics-color=never"} +
         evening_out(tool, contains(standard, "++"), flags);
}

/// Comes after the lab's flags. On Arm a plain char is unsigned, so that `getchar` in one never gives EOF.
const Words as_on_students_machines{"-fsigned-char"};

Words header_folders(const FileSet& files) {
  Words options;
  for (const auto& [name, content] : files) {
    const std::string folder = "./" + fs::path(name).parent_path().string();
    if (is_header(name) && std::ranges::count(options, folder) == 0) options = options + Words{"-idirafter", folder};
  }
  return options;
}

Words as_input(const std::string& source) {
  return {"-x", language_of(source) == &c_language() ? "c" : "c++", as_argument(source)};
}

Words command(const Project& project, const InstalledTool& tool, const std::string& standard) {
  Words words = compiler(tool, standard, project.flags) + project.options + header_folders(project.files);
  for (const auto& source : project.sources()) words = words + as_input(source);
  return words + Words{"-x", "none", "-o", ".program"} + project.flags + as_on_students_machines + Words{"-lm"};
}

}  // namespace

Outline outline(const std::string& path, const std::string& source, const SourceCode& scanned) {
  static const Regex main_function(R"(\b(main|_tmain|wmain)\s*\([^;{]*\{)");
  static const Regex include(R"re((?m)^\s*#\s*include\s*"(?:[^"\n]*[/\\])?([^"\n]+)")re");
  Outline found{.can_start = !is_header(path) && main_function.found_in(scanned.code),
                .offers = {ascii_lower(fs::path(path).filename().string())}};
  for (const auto& name : include.all_captures(source)) found.uses.insert(ascii_lower(name));
  return found;
}

void rename_main(std::string& source, const std::string& name) {
  for (const std::string_view old_name : {"main", "_tmain"}) {
    const std::string code = scan_source(source, syntax).code;
    const auto places = places_of(old_name, code);
    for (auto at = places.rbegin(); at != places.rend(); ++at) {
      if (trim(std::string_view(code).substr(*at + old_name.size())).starts_with('('))
        source.replace(*at, old_name.size(), name);
    }
  }
}

void yield_to_driver(Project& project) {
  static const Regex opening(R"((?s)^(.*?\b(?:main|_tmain)\s*\([^;{]*\{))");
  static const Regex returns_nothing(R"(\bvoid\s+(main|_tmain)\s*\([^;{]*\{$)");
  std::size_t count = 0;
  for (const std::string& file : project.own) {
    std::string& source = project.files.at(file);
    const auto before_body = opening.capture(scan_source(source, syntax).code);
    if (!before_body) continue;
    // Under another name it would have to return a value, and what it calls would have to exist.
    source.insert(before_body->size(), returns_nothing.found_in(*before_body) ? " return;" : " return 0;");
    rename_main(source, "unused_main_" + std::to_string(++count));
    project.notes.push_back({Note::main_not_run, file});
  }
}

std::string idle_body(const std::string& heading) {
  // A constructor or destructor has no type before its name, and a member in its list has a colon or comma.
  static const Regex gives_nothing(R"((^|\bvoid|\bexplicit|[^:]:|,|~)\s*$|(^|\bvoid|\n)\s*(\w+(<.*>)?::)+\s*$)");
  if (gives_nothing.found_in(heading)) return "";
  return "\n#ifdef __cplusplus\nreturn {};\n#else\nreturn 0;\n#endif\n";
}

bool names_a_standard(const Project& project) {
  return std::ranges::any_of(project.flags,
                             [](const auto& flag) { return flag.starts_with("-std=") || flag == "-ansi"; });
}

BuildPlan plan(const Project& project, const InstalledTool& tool, Words standards) {
  static const Regex plain_flag(
      R"(-std=.*|-ansi|-W[a-z][a-z\d=+-]*|-w|-O\w?|-g\d?|-pedantic.*|-[DU]\w+(=.*)?|-l(m|gtest|gmock)|-pthread|-f(no-)?sanitize.*|-gdwarf-4|-ftrivial-auto-var-init=\w+)");
  BuildPlan planned{
      .run = {"./.program"},
      .has_plain_flags = std::ranges::all_of(project.flags, [](const auto& flag) { return plain_flag.matches(flag); }),
      .is_native = true,
      .sources = project.sources(),
      .framework = project.framework};
  if (names_a_standard(project)) standards.resize(1);
  for (const std::string& standard : standards) planned.attempts.push_back(command(project, tool, standard));
  if (!planned.has_plain_flags || !project.options.empty()) return planned;
  planned.plain_compiler = compiler(tool, standards.front(), project.flags) + project.flags + as_on_students_machines;
  std::erase_if(planned.plain_compiler, [](const std::string& word) { return word.starts_with("-l"); });
  return planned;
}

}  // namespace viva::c_family
