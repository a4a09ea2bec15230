#include "running/toolchain/builder.hpp"

#include <algorithm>
#include <utility>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/repairs/repairs.hpp"
#include "running/toolchain/build_failure.hpp"
#include "running/toolchain/own_commands.hpp"
#include "running/toolchain/probes.hpp"

namespace viva {
namespace {

/// The student's other sources that the messages find fault with; all of them if they name none.
Words suspect_companions(const Project& project, const std::string& messages) {
  Words own = project.companions;
  std::erase_if(own, [&](const std::string& file) { return std::ranges::count(project.own, file) == 0; });
  Words blamed = own;
  std::erase_if(blamed, [&](const std::string& file) {
    return !Regex("(?m)^(\\./)?" + Regex::quote(to_valid_utf8(file)) + R"(:\d.*\berror\b)").found_in(messages);
  });
  return blamed.empty() ? own : blamed;
}

void make_way_for(const Driver& driver, const Language& language, Project& project) {
  project.flags = project.flags + driver.flags;
  project.framework = driver.framework;
  project.libraries = driver.libraries;
  project.is_driven = true;
  // That the student's own main does not run is the very point here, and not worth a note.
  const Notes notes = project.notes;
  if (!language.is_script()) language.yield_to_driver(project);
  project.notes = notes;
}

}  // namespace

void Builder::expect(std::function<void(const std::function<void(const FileSet&)>&)> for_each_submission) {
  compiler_.expect([for_each = std::move(for_each_submission)] {
    std::vector<HeaderSet> includes;
    for_each([&](const FileSet& files) { includes.push_back(shared_leading_includes(files, source_files(files))); });
    return includes;
  });
}

Build Builder::build(const Exercise& work, Sandbox& sandbox, const EntryPoint* entry, const Driver* driver) {
  const Submission& submission = work.submission;
  Project project{.files = submission.files};
  std::erase_if(project.files, [&](const auto& file) { return recipe_.support.contains(file.first); });
  Words handed_in = paths_in(project.files);
  Built built = make_program(project, work, entry, driver, sandbox);
  if (auto* program = std::get_if<Program>(&built)) {
    // Again, since a lab's own build gives back only files.
    if (!submission.set_aside.files.empty()) {
      FileSet files = *program->launch.files;
      put_data_back(submission, files);
      program->launch.files = std::make_shared<const FileSet>(std::move(files));
      FileSet own;
      handed_in = handed_in + paths_in(put_data_back(submission, own));
    }
    if (driver != nullptr) program->framework_time = driver->framework_time;
    program->handed_in = {handed_in.begin(), handed_in.end()};
    program->escapes_supplied_chance = escapes_supplied_chance(*program->launch.files, program->launch.command);
    probe_tools_of(*program, project.notes, sandbox);
    for (const auto& command : recipe_.case_commands) program->case_commands[command] = case_command(command, sandbox);
  }
  return {std::move(built), std::move(project.notes)};
}

std::variant<Program, Progress> Builder::rebuild(const Program& program, FileSet files, const Words& flags,
                                                 Sandbox& sandbox) {
  if (program.language == nullptr) return rebuild_by_commands(program, std::move(files), flags, sandbox);
  Project project = program.build_record->project;
  project.files = std::move(files);
  project.flags = project.flags + flags;
  auto outcome = compile(*program.language, project, sandbox);
  const auto* made = std::get_if<Program>(&outcome);
  if (made == nullptr) return outcome;
  Program again = program;
  again.launch.files = made->launch.files;
  again.build_record = made->build_record;
  return again;
}

Program::Command Builder::case_command(const Words& words, Sandbox& sandbox) {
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
  for (const auto& source : paths_in(own_sources(files, {})) + source_files(recipe_.support)) {
    // A header alone is built with the lab's driver.
    if (is_source(source)) add([&] { return tools_.for_language(*language_of(source), sandbox); });
  }
  std::set commands = recipe_.case_commands;
  commands.insert({recipe_.build, recipe_.run});
  for (const auto& command : commands) {
    if (const auto name = tool_to_find_for(command)) add([&] { return tools_.named(*name, sandbox); });
  }
  return join({tools.begin(), tools.end()}, "\n");
}

Built Builder::make_program(Project& project, const Exercise& work, const EntryPoint* entry, const Driver* driver,
                            Sandbox& sandbox) {
  const bool by_commands = !recipe_.build.empty() || !recipe_.run.empty();
  const EntryPoints found = find_entry_points(work.sources, recipe_);
  const bool has_code = by_commands || driver != nullptr ? !found.work.empty() : !found.all.empty();
  if (project.files.empty() || (!has_code && !recipe_.languages.empty()))
    return no_program_in(project.files, recipe_.languages);
  if (!by_commands && found.all.empty() && driver == nullptr) return take_executable(std::move(project.files), recipe_);
  if (entry == nullptr) entry = found.obvious();
  if (entry == nullptr && !by_commands)
    return Finding{.kind = FindingKind::several_programs, .names = found.likely_files()};

  project.own = paths_in(found.work);
  if (!by_commands) {
    project.notes = found.notes;
    project.entry = entry->file;
    project.companions = entry->companions;
    // Other programs that were handed in are not this one's to repair.
    std::erase_if(project.own, [&](const std::string& file) {
      const bool is_another = driver == nullptr && file != entry->file &&
                              std::ranges::count(entry->companions, file) == 0 &&
                              std::ranges::count(found.all, file, &EntryPoint::file) > 0;
      return is_another || language_of_code(file)->family != entry->language->family;
    });
  }
  if (!by_commands || !recipe_.build.empty()) drop_build_output(project.files, recipe_);
  put_data_back(work.submission, project.files);
  for (const auto& [name, content] : recipe_.support) lay_over(project.files, name, content);
  for (const auto& [name, content] : driver != nullptr ? driver->files : FileSet{}) {
    lay_over(project.files, name, content);
    std::erase(project.own, name);
  }
  std::erase_if(project.own, [&](const std::string& file) { return !project.files.contains(file); });
  const bool has_commands = recipe_.repairs && supply_windows_commands(project);
  const Links links = recipe_.repairs ? links_to_own_data(project, work.submission.removed_folders)
                                      : links_for_removed_folders(work.submission.removed_folders, project.files);

  const bool may_use_its_own_rules =
      !by_commands && driver == nullptr && work.file.empty() && leaves_the_build_open(*entry);
  Project unrepaired = may_use_its_own_rules ? project : Project{};
  Built built = by_commands ? build_by_commands(std::move(project.files), links, recipe_, tools_, sandbox)
                            : build_by_language(*entry->language, project, driver, sandbox);
  if (const auto* failure = std::get_if<Finding>(&built);
      may_use_its_own_rules && failure != nullptr && failure->kind != FindingKind::build_stopped) {
    if (auto other = build_by_its_own_rules(unrepaired, links, recipe_, tools_, sandbox)) {
      if (auto* doubt = std::get_if<Finding>(&*other)) doubt->details = failure->details;
      built = std::move(*other);
      project.notes = unrepaired.notes;
    }
  }
  if (auto* program = std::get_if<Program>(&built)) {
    program->launch.links = links;
    if (has_commands) program->launch.search_path.push_back(windows_commands_folder);
  }
  return built;
}

std::string Builder::probe(const Language& language, Sandbox& sandbox) {
  return probes_.failing_part(tools_.for_language(language, sandbox), sandbox, [&]() -> std::optional<Program> {
    // It is built once, so nothing of it is worth caching or precompiling.
    Compiler plain({});
    auto built = compile(language, {.files = language.probe, .entry = language.probe.begin()->first}, sandbox, &plain);
    auto* program = std::get_if<Program>(&built);
    return program != nullptr ? std::optional(std::move(*program)) : std::nullopt;
  });
}

void Builder::probe_tools_of(Program& program, Notes& notes, Sandbox& sandbox) {
  std::vector<const Language*> languages{program.language};
  // A lab's own commands may start the tool of any source.
  if (program.language == nullptr) {
    const Words sources = source_files(*program.launch.files);
    languages = all_languages();
    std::erase_if(languages, [&](const Language* each) { return std::ranges::count(sources, each, language_of) == 0; });
  }
  for (const Language* language : languages) {
    try {
      const std::string part = probe(*language, sandbox);
      if (part.empty()) continue;
      program.escapes_supplied_chance = true;
      notes.push_back({Note::failed_probe, tools_.for_language(*language, sandbox).version, part});
      program.failed_its_probe = true;
    } catch (const MissingTool&) {  // NOLINT(bugprone-empty-catch): then no command can start it either.
    }
  }
}

bool Builder::leaves_the_build_open(const EntryPoint& entry) const {
  static const Regex makes_a_demand("-W.*|-std=.*|-ansi|-pedantic.*");
  return recipe_.repairs && entry.language->syntax.is_like_c && !recipe_.support.contains(entry.file) &&
         std::ranges::none_of(flags_for(*entry.language),
                              [](const auto& flag) { return makes_a_demand.matches(flag); });
}

Words Builder::flags_for(const Language& language) const {
  return recipe_.flags.contains(language.name()) ? recipe_.flags.at(language.name()) : Words{};
}

std::variant<Program, Progress> Builder::compile(const Language& language, const Project& project, Sandbox& sandbox,
                                                 Compiler* other) {
  const Tool& tool = tools_.for_language(language, sandbox);
  const BuildPlan plan = language.plan(project, tool);
  Launch launch{
      .files = std::make_shared<const FileSet>(project.files), .limits = recipe_.build_limits, .interactive = false};
  tool.grant(launch);
  auto outcome = (other != nullptr ? *other : compiler_).compile(plan, tool, launch, sandbox);
  if (auto* failure = std::get_if<Progress>(&outcome)) return std::move(*failure);
  BuildOutput& output = std::get<BuildOutput>(outcome);
  output.made.insert(project.files.begin(), project.files.end());
  Program program{.launch = {.command = plan.run,
                             .files = std::make_shared<const FileSet>(std::move(output.made)),
                             .environment = plan.environment},
                  .language = &language,
                  .toolchain = tool.description() + (output.linker.empty() ? "" : ", with " + output.linker),
                  .old_tool = tool.major_version() < language.usual_version ? tool.version : "",
                  .warnings = first_messages(output.messages)};
  tool.grant(program.launch);
  Program::BuildRecord build_record{std::move(launch), project, std::move(output.messages)};
  build_record.project.files.clear();
  program.build_record = std::make_shared<const Program::BuildRecord>(std::move(build_record));
  return program;
}

Built Builder::build_by_language(const Language& language, Project& project, const Driver* driver, Sandbox& sandbox) {
  constexpr int most_mendings = 12;
  project.flags = flags_for(language);
  if (recipe_.support.contains(project.entry)) language.yield_to_driver(project);
  if (driver != nullptr) make_way_for(*driver, language, project);
  if (recipe_.repairs && language.repair != nullptr) language.repair(project);
  auto outcome = compile(language, project, sandbox);
  const auto messages = [&] { return without_screen_codes(std::get<Progress>(outcome).output); };
  const auto was_refused = [&] { return outcome.index() == 1 && is_exit(std::get<Progress>(outcome).ending); };
  const auto mend = [&] {
    return (recipe_.repairs && language.mend != nullptr && language.mend(project, messages())) ||
           (driver != nullptr && stub_what_fails(*driver, project, messages()));
  };
  for (int round = 0; round < most_mendings && was_refused() && mend(); ++round) {
    outcome = compile(language, project, sandbox);
  }
  if (auto* program = std::get_if<Program>(&outcome)) return std::move(*program);

  if (driver != nullptr && !driver->framework.empty() && contains(messages(), driver->framework + ": No such file"))
    throw std::runtime_error("the lab's tests need " + driver->framework + ". Install the package " + driver->package +
                             ".");

  // A stray fragment beside a whole program is not a fault.
  if (const Words strays = suspect_companions(project, messages());
      was_refused() && !language.is_script() && !strays.empty()) {
    Project fewer = project;
    std::erase_if(fewer.companions, [&](const std::string& file) { return std::ranges::count(strays, file) > 0; });
    auto without = compile(language, fewer, sandbox);
    if (auto* program = std::get_if<Program>(&without)) {
      // Students are asked to write tests of their own.
      Words to_tell = strays;
      std::erase_if(to_tell, is_named_like_a_test);
      if (!to_tell.empty()) project.notes.push_back({.kind = Note::strays_left_out, .names = to_tell});
      return std::move(*program);
    }
  }
  require_working_toolchain(language, sandbox);
  Finding failure = failed_build(std::get<Progress>(outcome), recipe_.build_limits);
  const Tool& tool = tools_.for_language(language, sandbox);
  auto excuse = was_refused() && language.excuse != nullptr ? language.excuse(project, messages()) : std::nullopt;
  if (was_refused() && tool.major_version() < language.usual_version)
    excuse = Finding{.kind = FindingKind::old_tool, .actual = tool.version};
  if (!excuse) return failure;
  excuse->details = std::move(failure.details);
  return *excuse;
}

/// A broken installation or a faulty flag fails every build, and is not the student's doing.
void Builder::require_working_toolchain(const Language& language, Sandbox& sandbox) {
  const std::scoped_lock lock(mutex_);
  if (known_to_work_.contains(&language)) return;
  const Tool& tool = tools_.for_language(language, sandbox);
  Project trivial{.files = language.trivial_program,
                  .entry = language.trivial_program.begin()->first,
                  .flags = flags_for(language)};
  Launch launch{
      .command = language.plan(trivial, tool).attempts.front(), .limits = default_build_limits, .interactive = false};
  trivial.files.insert(recipe_.support.begin(), recipe_.support.end());
  launch.files = std::make_shared<const FileSet>(std::move(trivial.files));
  tool.grant(launch);
  const Progress progress = sandbox.start(launch);
  if (!is_success(progress.ending)) {
    throw std::runtime_error(tool.path.string() + " cannot build even a trivial program with this lab's flags: " +
                             visible_line(first_messages(progress.output), 400));
  }
  known_to_work_.insert(&language);
}

}  // namespace viva
