#include "support/command.hpp"

#include <fcntl.h>
#include <sys/wait.h>

#include "base/system/descriptor.hpp"
#include "support/folder.hpp"

namespace viva::test {

std::string viva_executable() { return VIVA_EXECUTABLE; }

bool viva_is_portable() { return VIVA_STATIC != 0; }

Finished run(std::vector<std::string> command, const CommandOptions& options) {
  const Folder streams({{"in", options.input}, {"out", ""}, {"err", ""}});
  const Descriptor in(::open((streams / "in").c_str(), O_RDONLY | O_CLOEXEC));
  const Descriptor out(::open((streams / "out").c_str(), O_WRONLY | O_CLOEXEC));
  const Descriptor err(::open((streams / "err").c_str(), O_WRONLY | O_CLOEXEC));
  std::vector<std::string> environment;
  for (char** entry = environ; *entry != nullptr; ++entry) environment.emplace_back(*entry);
  command.insert(command.begin(), options.environment.begin(), options.environment.end());
  command.insert(command.begin(), "/usr/bin/env");
  const int status = reap(spawn(command, environment, [&]() -> const char* {
    if (::dup2(in.get(), 0) < 0 || ::dup2(out.get(), 1) < 0 || ::dup2(err.get(), 2) < 0) return "cannot redirect";
    if (!options.folder.empty() && ::chdir(options.folder.c_str()) != 0) return "cannot enter the folder";
    return options.setup ? options.setup() : nullptr;
  }));
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), streams.read("out"), streams.read("err")};
}

Finished run_viva(std::vector<std::string> arguments, const CommandOptions& options) {
  arguments.insert(arguments.begin(), viva_executable());
  return run(std::move(arguments), options);
}

std::string python_says(const std::string& script, const std::string& input) {
  const char* python = fs::exists("/usr/bin/python3") ? "/usr/bin/python3" : "python3";
  const Finished finished = run({python, "-X", "utf8", "-c", "import json, sys\n" + script}, {.input = input});
  return finished.out + finished.err;
}

}  // namespace viva::test
