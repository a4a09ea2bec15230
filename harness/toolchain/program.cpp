#include "toolchain/program.hpp"

#include <algorithm>

namespace viva {

Launch Program::launch_for(const RunSettings& settings) const {
  const Limits& limits = settings.limits;
  const auto& arguments = settings.arguments;
  Launch run = launch;
  run.limits = limits;
  run.circumstances = settings.circumstances;
  if (settings.patient) run.quiet_period *= 8;
  if (settings.support || !settings.outputs.empty()) {
    FileSet files = *run.files;
    for (const std::string& output : settings.outputs) {
      if (handed_in.contains(output)) files.erase(output);
    }
    for (const auto& [name, content] : settings.support_files()) lay_over(files, name, content);
    run.files = std::make_shared<const FileSet>(std::move(files));
  }
  // Left alone, these size their heaps by the machine and collect garbage only far beyond the limit.
  const std::uint64_t megabytes = limits.memory / megabyte;
  const std::string heap = std::to_string(std::max<std::uint64_t>(megabytes * 3 / 4, 40) - 24);
  if (!settings.command.empty()) {
    const Command& command = case_commands.at(settings.command);
    if (!command.obstacle.empty()) throw MissingTool(command.obstacle);
    run.command = command.words;
    if (command.tool) command.tool->grant(run);
  } else if (language == Language::java) {
    run.command.insert(run.command.begin() + 1, "-Xmx" + heap + "m");
  } else if (language == Language::javascript) {
    run.command.insert(run.command.begin() + 1, "--max-old-space-size=" + heap);
  }
  if (!arguments.empty() && run.command.size() == 4 && run.command[0] == "/bin/sh" && run.command[1] == "-c") {
    run.command[2] += " \"$@\"";
  }
  run.command.insert(run.command.end(), arguments.begin(), arguments.end());
  return run;
}

}  // namespace viva
