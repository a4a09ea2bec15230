#include "toolchain/program.hpp"

#include <algorithm>

namespace viva {

Launch Program::launch_for(const Case& played) const {
  const Limits& limits = played.limits;
  const auto& arguments = played.arguments;
  Launch run = launch;
  run.limits = limits;
  if (!played.support.empty()) {
    FileSet files = *run.files;
    for (const auto& [name, content] : played.support) lay_over(files, name, content);
    run.files = std::make_shared<const FileSet>(std::move(files));
  }
  // Left alone, these size their heaps by the machine and collect garbage only far beyond the limit.
  const std::uint64_t megabytes = limits.memory / megabyte;
  const std::string heap = std::to_string(std::max<std::uint64_t>(megabytes * 3 / 4, 40) - 24);
  if (!played.command.empty()) {
    run.command = case_commands.at(played.command);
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
