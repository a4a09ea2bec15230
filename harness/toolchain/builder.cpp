#include "toolchain/builder.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "text/control_codes.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"
#include "toolchain/build_failure.hpp"
#include "toolchain/supplied_chance.hpp"

namespace viva {
namespace {

bool is_machine_code(std::string_view content) { return content.starts_with("\177ELF"); }

bool is_executable(const std::string& name, std::string_view content) {
  static const Regex library(R"(.*\.(o|so(\.\d+)*))");
  return (is_machine_code(content) && !library.matches(name)) || content.starts_with("#!");
}

/// A build must not mistake what the student's own machine compiled for its output.
void drop_build_output(FileSet& files) {
  std::erase_if(files, [](const auto& file) {
    return is_machine_code(file.second) || file.first.ends_with(".class") || file.first.ends_with(".gch") ||
           file.first.ends_with(".o");
  });
}

/// The instructor's helper code is built along with the student's. A driver's `main` is used where theirs has none.
void add_support_sources(EntryPoint& entry, const FileSet& files, const FileSet& support) {
  const bool is_compiled = entry.language != Language::python && entry.language != Language::javascript;
  bool needs_main = is_compiled && !starts_a_program(entry.file, entry.language, files);
  for (const auto& name : source_files(support)) {
    const Language language = language_of(name).value_or(Language::cpp);
    if (syntax_of(language) != syntax_of(entry.language)) continue;
    if (!starts_a_program(name, language, support)) {
      entry.companions.push_back(name);
    } else if (std::exchange(needs_main, false)) {
      entry.companions.push_back(std::exchange(entry.file, name));
      if (language == Language::cpp) entry.language = language;
    }
  }
}

/// The name of the program that a lab's command starts, unless that is one of the submission's files.
std::optional<std::string> tool_called_by(const std::vector<std::string>& command) {
  if (command.empty() || (contains(command.front(), "/") && !command.front().starts_with('/'))) return std::nullopt;
  return command.front();
}

/// Every machine has the shell.
std::optional<std::string> tool_to_find_for(const std::vector<std::string>& command) {
  return tool_called_by(command) == "/bin/sh" ? std::nullopt : tool_called_by(command);
}

}  // namespace

FileSet own_sources(const FileSet& files, const Recipe& recipe) {
  FileSet sources;
  for (const auto& name : source_files(files)) {
    const bool accepted = recipe.languages.empty() || std::ranges::count(recipe.languages, language_of(name)) > 0;
    if (accepted) sources[name] = files.at(name);
  }
  for (const auto& [name, content] : files) {
    if (is_header(name) && !name.starts_with('.') && !sources.empty()) sources[name] = content;
  }
  std::erase_if(sources, [&](const auto& file) { return recipe.support.contains(file.first); });
  return sources;
}

void Builder::expect(std::function<void(const std::function<void(const FileSet&)>&)> for_each_submission) {
  compiler_.expect([for_each = std::move(for_each_submission)] {
    std::vector<HeaderSet> includes;
    for_each([&](const FileSet& files) { includes.push_back(shared_leading_includes(files, source_files(files))); });
    return includes;
  });
}

Built Builder::build(FileSet files, Sandbox& sandbox, std::vector<std::string>& notes) {
  std::set<std::string> handed_in;
  for (const auto& [path, content] : files) {
    if (!recipe_.support.contains(path)) handed_in.insert(path);
  }
  Built built = make_program(std::move(files), sandbox, notes);
  if (auto* program = std::get_if<Program>(&built)) {
    program->handed_in = std::move(handed_in);
    program->escapes_supplied_chance = escapes_supplied_chance(*program->launch.files, program->launch.command);
    for (const auto& command : recipe_.case_commands) program->case_commands[command] = case_command(command, sandbox);
  }
  return built;
}

Program::Command Builder::case_command(const std::vector<std::string>& words, Sandbox& sandbox) {
  Program::Command command{words};
  try {
    if (const auto name = tool_to_find_for(words))
      command.words.front() = command.tool.emplace(tools_.named(*name, sandbox)).path;
  } catch (const MissingTool& missing) {
    command.obstacle = missing.what();
  }
  return command;
}

std::string Builder::toolchain_for(const FileSet& files, Sandbox& sandbox) {
  std::set<std::string> tools;
  const auto add = [&](const auto& find) {
    try {
      tools.insert(find().stamp);
    } catch (const MissingTool& missing) {
      tools.insert(missing.what());
    }
  };
  for (const auto& source : source_files(files))
    add([&] { return tools_.for_language(language_of(source).value_or(Language::cpp), sandbox); });
  std::set commands = recipe_.case_commands;
  commands.insert({recipe_.build, recipe_.run});
  for (const auto& command : commands) {
    if (const auto name = tool_to_find_for(command)) add([&] { return tools_.named(*name, sandbox); });
  }
  return join({tools.begin(), tools.end()}, "\n");
}

Built Builder::make_program(FileSet files, Sandbox& sandbox, std::vector<std::string>& notes) {
  std::erase_if(files, [&](const auto& file) { return recipe_.support.contains(file.first); });
  auto entry_points = find_entry_points(files, recipe_.languages);
  // The file that a lab asks for by name is the program, whatever else was handed in.
  const auto is_required = [&](const EntryPoint& entry) { return entry.file == recipe_.main_file; };
  if (std::ranges::any_of(entry_points, is_required)) std::erase_if(entry_points, std::not_fn(is_required));
  if (!entry_points.empty()) add_support_sources(entry_points.front(), files, recipe_.support);
  if (files.empty() || (entry_points.empty() && !recipe_.languages.empty()))
    return no_program_in(files, recipe_.languages);
  if (!recipe_.build.empty() || !recipe_.run.empty()) return build_by_commands(std::move(files), sandbox);
  if (entry_points.empty()) return take_executable(std::move(files));
  if (entry_points.size() == 1) return build_by_language(entry_points.front(), std::move(files), sandbox, notes);
  std::vector<std::string> names;
  names.reserve(entry_points.size());
  for (const auto& entry : entry_points) names.push_back(entry.file);
  return Finding{.kind = Found::several_programs, .names = names};
}

std::vector<std::string> Builder::with_real_tool(std::vector<std::string> command, Program& program, Sandbox& sandbox) {
  if (const auto name = tool_to_find_for(command)) {
    const Tool& tool = tools_.named(*name, sandbox);
    tool.grant(program.launch);
    command.front() = tool.path;
    if (program.toolchain.empty()) program.toolchain = tool.description();
  }
  return command;
}

Launch Builder::build_launch(FileSet files) const {
  for (const auto& [name, content] : recipe_.support) lay_over(files, name, content);
  return {
      .files = std::make_shared<const FileSet>(std::move(files)), .limits = recipe_.build_limits, .interactive = false};
}

std::vector<std::string> Builder::flags_for(Language language) const {
  return recipe_.flags.contains(language) ? recipe_.flags.at(language) : std::vector<std::string>{};
}

Built Builder::take_executable(FileSet files) const {
  std::vector<std::string> names;
  for (const auto& [name, content] : files) {
    if (is_executable(name, content)) names.push_back(name);
  }
  if (names.empty()) return no_program_in(files, {});
  if (names.size() > 1) return Finding{.kind = Found::several_programs, .names = names};
  return Program{.launch = {.command = {"./" + names.front()}, .files = build_launch(std::move(files)).files}};
}

Built Builder::build_by_language(const EntryPoint& entry, FileSet files, Sandbox& sandbox,
                                 std::vector<std::string>& notes) {
  const Tool& tool = tools_.for_language(entry.language, sandbox);
  drop_build_output(files);
  for (const auto& [name, content] : recipe_.support) lay_over(files, name, content);
  const BuildPlan plan = plan_build(recipe_.repairs ? with_fitting_names(entry, files, notes) : entry, tool,
                                    flags_for(entry.language), files);
  Launch launch{
      .files = std::make_shared<const FileSet>(std::move(files)), .limits = recipe_.build_limits, .interactive = false};
  tool.grant(launch);
  auto outcome = compiler_.compile(plan, tool, launch, sandbox);
  if (const auto* failure = std::get_if<Progress>(&outcome)) {
    require_working_toolchain(entry.language, sandbox);
    return failed_build(*failure, launch.limits);
  }
  BuildOutput& output = std::get<BuildOutput>(outcome);
  output.made.insert(launch.files->begin(), launch.files->end());
  Program program{.launch = {.command = plan.run, .files = std::make_shared<const FileSet>(std::move(output.made))},
                  .language = entry.language,
                  .toolchain = tool.description(),
                  .warnings = first_messages(output.messages)};
  tool.grant(program.launch);
  return program;
}

/// A broken installation or a faulty flag fails every build, and is not the student's doing.
void Builder::require_working_toolchain(Language language, Sandbox& sandbox) {
  const std::scoped_lock lock(mutex_);
  if (known_to_work_.contains(language)) return;
  const Tool& tool = tools_.for_language(language, sandbox);
  FileSet files = trivial_program(language);
  const BuildPlan plan = plan_build({language, files.begin()->first, {}}, tool, flags_for(language), files);
  Launch launch = build_launch(std::move(files));
  launch.command = plan.attempts.front();
  launch.limits = default_build_limits;
  tool.grant(launch);
  const Progress progress = sandbox.start(launch);
  if (!is_success(progress.ending)) {
    throw std::runtime_error(tool.path.string() + " cannot build even a trivial program with this lab's flags: " +
                             visible_line(first_messages(progress.output), 400));
  }
  known_to_work_.insert(language);
}

Built Builder::build_by_commands(FileSet files, Sandbox& sandbox) {
  if (!recipe_.build.empty()) drop_build_output(files);
  Launch launch = build_launch(std::move(files));
  Program program;
  launch.command = with_real_tool(recipe_.build, program, sandbox);
  std::vector<std::string> run = with_real_tool(recipe_.run, program, sandbox);
  launch.readable = program.launch.readable;
  launch.search_path = program.launch.search_path;
  // A Makefile or a shell command finds the compilers on its PATH.
  for (const auto& source : source_files(*launch.files)) {
    try {
      const Tool& tool = tools_.for_language(language_of(source).value_or(Language::cpp), sandbox);
      if (std::ranges::count(launch.readable, tool.path.string()) == 0) tool.grant(launch);
    } catch (const MissingTool&) {  // NOLINT(bugprone-empty-catch): the commands may not need it.
    }
  }
  std::vector<std::string> made;
  if (!launch.command.empty()) {
    const Progress progress = sandbox.start(launch);
    if (!is_success(progress.ending)) return failed_build(progress, launch.limits);
    if (contains(progress.output, "warning:")) program.warnings = first_messages(progress.output);
    auto built = std::make_shared<const FileSet>(sandbox.collect());
    for (const auto& [name, content] : *built) {
      if (!launch.files->contains(name) && is_executable(name, content) && !contains(name, "CMakeFiles/"))
        made.push_back("./" + name);
    }
    launch.files = std::move(built);
  }
  if (run.empty() && made.size() > 1) return Finding{.kind = Found::several_programs, .names = made};
  if (run.empty()) run = made;
  if (run.empty() || (!tool_called_by(run) && !launch.files->contains(fs::path(run.front()).lexically_normal()))) {
    return Finding{.kind = recipe_.build.empty() ? Found::nothing_to_run : Found::nothing_built,
                   .expected = run.empty() ? "" : run.front()};
  }
  program.launch = {
      .command = run, .files = launch.files, .readable = launch.readable, .search_path = launch.search_path};
  return program;
}

}  // namespace viva
