#include "running/toolchain/own_commands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/diagnostics.hpp"
#include "code/sources/entry_points.hpp"
#include "running/toolchain/build_failure.hpp"

namespace viva {
namespace {

bool is_machine_code(std::string_view content) { return content.starts_with("\177ELF"); }

/// A Mac's or Windows's.
bool is_foreign_machine_code(std::string_view content) {
  return content.starts_with("\xCF\xFA\xED\xFE") ||
         (content.starts_with("MZ") && contains(content.substr(0, 1024), {"PE\0\0", 4}));
}

bool is_executable(const std::string& name, std::string_view content) {
  static const Regex library(R"(.*\.(o|so(\.\d+)*))");
  return (is_machine_code(content) && !library.matches(name)) || content.starts_with("#!");
}

/// The file of the submission that a command starts; "" where it starts a tool.
std::string file_started_by(const Words& command) {
  const bool is_a_file = !command.empty() && contains(command.front(), "/") && !command.front().starts_with('/');
  return is_a_file ? fs::path(command.front()).lexically_normal() : "";
}

/// Puts the real path of its tool into a command, and lets the program use that tool.
Words with_real_tool(Words command, Program& program, Tools& tools, Sandbox& sandbox) {
  if (const auto name = tool_to_find_for(command)) {
    const Tool& tool = tools.named(*name, sandbox);
    tool.grant(program.launch);
    command.front() = tool.path;
    if (program.toolchain.empty()) program.toolchain = tool.description();
  }
  return command;
}

/// A Makefile or a shell command finds the compilers on its PATH.
void grant_compilers(Launch& launch, Tools& tools, Sandbox& sandbox) {
  for (const auto& source : source_files(*launch.files)) {
    try {
      const Tool& tool = tools.for_language(*language_of(source), sandbox);
      if (std::ranges::count(launch.readable, tool.path.string()) == 0) tool.grant(launch);
    } catch (const MissingTool&) {  // NOLINT(bugprone-empty-catch): the commands may not need it.
    }
  }
}

/// A lab's own command may need what the confinement denies. And Viva adds no options to it, so it cannot make GCC 14
/// accept what older ones only warn of.
Finding failed_own_build(const Progress& build, const Limits& limits) {
  static const Regex once_a_warning(
      R"(\[-W(implicit-(function-declaration|int)|int-conversion|incompatible-pointer-types|return-mismatch|declaration-missing-parameter-type)\])");
  Finding failure = failed_build(build, limits);
  auto errors = diagnostics_in(without_screen_codes(build.output));
  std::erase_if(errors, [](const Diagnostic& each) { return !each.is_error || each.file.starts_with('/'); });
  if (errors.empty() && !build.interference.denial.empty()) {
    failure.names = {build.interference.denial};
    return because_of(FindingKind::denied, std::move(failure));
  }
  if (errors.empty() ||
      !std::ranges::all_of(errors, [](const auto& each) { return once_a_warning.found_in(each.message); }))
    return failure;
  return {.kind = FindingKind::other_version, .actual = "an older C compiler", .details = failure.details};
}

/// Gives the program the files that a successful build has left in the sandbox.
void take_what_was_built(Program& program, const Launch& build, const Progress& progress, Sandbox& sandbox) {
  program.launch.files = std::make_shared<const FileSet>(sandbox.collect());
  program.build_record = std::make_shared<const Program::BuildRecord>(Program::BuildRecord{build, {}, progress.output});
}

}  // namespace

void drop_build_output(FileSet& files, const Recipe& recipe) {
  const std::string to_be_built = file_started_by(recipe.run);
  std::erase_if(files, [&](const auto& file) {
    const auto& [name, content] = file;
    return is_machine_code(content) || is_foreign_machine_code(content) || name.ends_with(".class") ||
           name.ends_with(".gch") || name.ends_with(".o") || (name == to_be_built && !content.starts_with("#!"));
  });
}

std::optional<std::string> tool_to_find_for(const Words& command) {
  if (command.empty() || !file_started_by(command).empty() || command.front() == "/bin/sh") return std::nullopt;
  return command.front();
}

Built take_executable(FileSet files, const Recipe& recipe) {
  Words names;
  for (const auto& [name, content] : files) {
    if (is_executable(name, content)) names.push_back(name);
  }
  if (names.empty()) return no_program_in(files, {});
  if (names.size() > 1) return Finding{.kind = FindingKind::several_programs, .names = names};
  for (const auto& [name, content] : recipe.support) lay_over(files, name, content);
  return Program{
      .launch = {.command = {"./" + names.front()}, .files = std::make_shared<const FileSet>(std::move(files))}};
}

Built build_by_commands(FileSet files, const Links& links, const Recipe& recipe, Tools& tools, Sandbox& sandbox) {
  static const Regex compile_error(R"((?m)^\S[^\n]*:\d+(:\d+)?: (fatal )?error: |\bld returned \d+ exit status)");
  Program program{.launch = {.files = std::make_shared<const FileSet>(std::move(files)), .links = links}};
  const Words build = with_real_tool(recipe.build, program, tools, sandbox);
  Words run = with_real_tool(recipe.run, program, tools, sandbox);
  grant_compilers(program.launch, tools, sandbox);
  Words made;
  if (!build.empty()) {
    Launch launch = program.launch;
    launch.command = build;
    launch.limits = recipe.build_limits;
    launch.interactive = false;
    const Progress progress = sandbox.start(launch);
    if (!is_success(progress.ending)) return failed_own_build(progress, launch.limits);
    if (contains(progress.output, "warning:")) program.warnings = first_messages(progress.output);
    take_what_was_built(program, launch, progress, sandbox);
    bool has_classes = false;
    for (const auto& [name, content] : *program.launch.files) {
      has_classes |= name.ends_with(".class");
      if (!launch.files->contains(name) && is_executable(name, content) && !contains(name, "CMakeFiles/"))
        made.push_back("./" + name);
    }
    // A pipe, or a further line of the command, hides the compiler's exit status.
    const std::string started = file_started_by(run);
    const bool has_program = started.empty() ? !made.empty() || has_classes
                                             : program.launch.files->contains(started) &&
                                                   is_executable(started, program.launch.files->at(started));
    if (!has_program && compile_error.found_in(without_screen_codes(progress.output)))
      return failed_own_build(progress, launch.limits);
  }
  if (run.empty() && made.size() > 1) return Finding{.kind = FindingKind::several_programs, .names = made};
  if (run.empty()) run = made;
  if (run.empty() || (!file_started_by(run).empty() && !program.launch.files->contains(file_started_by(run)))) {
    return Finding{.kind = recipe.build.empty() ? FindingKind::nothing_to_run : FindingKind::nothing_built,
                   .expected = run.empty() ? "" : run.front()};
  }
  program.launch.command = std::move(run);
  return program;
}

std::optional<Built> build_by_its_own_rules(Project& project, const Links& links, const Recipe& recipe, Tools& tools,
                                            Sandbox& sandbox) {
  static const Regex has_rules(R"((.*/)?((GNU)?[Mm]akefile|CMakeLists\.txt))");
  // An IDE asks for its own version of CMake, whatever the project needs.
  static const Regex least_version(R"((?i)(cmake_minimum_required\s*\(\s*VERSION\s+)[\d.]+)");
  Words found = paths_in(project.files);
  std::erase_if(found, [](const std::string& path) { return !has_rules.matches(path); });
  if (found.empty()) return std::nullopt;
  // CMake leaves a Makefile that works only where it was made.
  const std::string rules = std::ranges::min(found, {}, [](const std::string& path) {
    return std::pair(folders_around(path).size(), !path.ends_with(".txt"));
  });
  const std::string folder = "./" + folders_around(rules).front();
  const bool is_for_cmake = rules.ends_with(".txt");
  Recipe own{.build = {"make", "-C", folder}, .build_limits = recipe.build_limits};
  if (is_for_cmake) {
    project.files[rules] = least_version.replace_all(project.files[rules], R"(\13.10...99.0)");
    own.build = {"/bin/sh", "-c", R"(cmake -S "$0" -B .build && cmake --build .build)", folder};
  }
  try {
    tools.named(is_for_cmake ? "cmake" : "make", sandbox);
  } catch (const MissingTool&) {
    return Finding{.kind = FindingKind::lacks_package, .actual = is_for_cmake ? "cmake" : "make"};
  }
  Built built = build_by_commands(project.files, links, own, tools, sandbox);
  const auto* failure = std::get_if<Finding>(&built);
  if (failure != nullptr && failure->kind != FindingKind::several_programs) return std::nullopt;
  project.notes = {{Note::built_by_its_own_rules, rules}};
  return built;
}

std::variant<Program, Progress> rebuild_by_commands(Program program, FileSet files, const Words& flags,
                                                    Sandbox& sandbox) {
  const Words compilers = c_language().tools + cpp_language().tools;
  const std::string folder = stand_ins + "/compilers";
  // Whatever a Makefile does with its variables, it finds the compiler on its PATH.
  for (const std::string& name : compilers)
    files[fs::path(folder) / name] =
        fmt::format("#!/bin/sh\nPATH=${{PATH#*:}}\nexec {} \"$@\" {}\n", name, join(flags, " "));
  Launch launch = program.build_record->build;
  launch.files = std::make_shared<const FileSet>(std::move(files));
  launch.search_path.insert(launch.search_path.begin(), folder);
  if (std::ranges::count(compilers, fs::path(launch.command.front()).filename().string()) > 0)
    launch.command = launch.command + flags;
  Progress progress = sandbox.start(launch);
  if (!is_success(progress.ending)) return progress;
  take_what_was_built(program, launch, progress, sandbox);
  return program;
}

}  // namespace viva
