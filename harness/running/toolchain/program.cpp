#include "running/toolchain/program.hpp"

#include <algorithm>

#include "base/text/strings.hpp"

namespace viva {
namespace {

/// Without a language, the program may be in any.
std::chrono::milliseconds start_time_of(const Language* language) {
  return (language != nullptr ? language : std::ranges::max(all_languages(), {}, &Language::start_time))->start_time;
}

}  // namespace

Launch Program::launch_for(const RunSettings& settings) const {
  const auto& arguments = settings.arguments;
  Launch run = launch;
  run.limits = settings.limits;
  if (!failed_its_probe) run.circumstances = settings.circumstances;
  if (settings.input) {
    run.interactive = false;
    run.input = settings.input->content;
  }
  if (language != nullptr && run.limits.is_relative()) run.limits.set_cpu(run.limits.cpu + language->start_time);
  if (framework_time.count() > 0) run.limits.set_cpu(run.limits.cpu + framework_time);
  if (run.limits.reply.count() > 0) run.limits.reply += framework_time;
  // A runtime loads much of itself only when that is first used, which may be in any reply.
  if (run.limits.reply.count() > 0) run.limits.reply += start_time_of(language);
  if (settings.patient) run.quiet_period *= 8;
  if (settings.support || !settings.outputs.empty()) {
    FileSet files = *run.files;
    for (const std::string& output : settings.outputs) {
      // Its folder stays.
      if (handed_in.contains(output) && files.erase(output) > 0 && contains(output, "/"))
        files[output.substr(0, output.rfind('/') + 1)];
      run.links.erase(output);
    }
    if (settings.support) {
      for (const auto& [name, content] : *settings.support) lay_over(files, name, content);
    }
    if (!settings.order.empty())
      lay_over(files, driver_order, std::to_string(run.limits.cpu.count()) + "\n" + settings.order + "\n");
    run.files = std::make_shared<const FileSet>(std::move(files));
  }
  if (!settings.command.empty()) {
    const Command& command = case_commands.at(settings.command);
    if (!command.obstacle.empty()) throw MissingTool(command.obstacle);
    run.command = command.words;
    if (command.tool) command.tool->grant(run);
  } else if (language != nullptr && language->limit_options != nullptr) {
    const Words options = language->limit_options(settings.limits);
    run.command.insert(run.command.begin() + 1, options.begin(), options.end());
    run.limits.memory += language->runtime_megabytes * megabyte;
  }
  if (!arguments.empty() && run.command.size() == 4 && run.command[0] == "/bin/sh" && run.command[1] == "-c") {
    run.command[2] += " \"$@\"";
  }
  run.command.insert(run.command.end(), arguments.begin(), arguments.end());
  run.command.insert(run.command.begin(), run_under.begin(), run_under.end());
  return run;
}

}  // namespace viva
