#pragma once

#include <string>
#include <vector>

#include "running/process/spawn.hpp"

namespace viva::test {

struct Finished {
  /// 128 plus the signal, if one ended it.
  int status = 0;
  std::string out;
  std::string err;
};

struct CommandOptions {
  std::string folder;
  std::string input;
  /// NAME=value, over the test's own environment.
  std::vector<std::string> environment;
  /// Runs in the child, last before exec.
  ChildSetup setup;
};

std::string viva_executable();
bool viva_is_portable();
/// Runs a program of the test's own, unconfined, found on PATH.
Finished run(std::vector<std::string> command, const CommandOptions& options = {});
Finished run_viva(std::vector<std::string> arguments, const CommandOptions& options = {});

/// What a script prints on both streams, with `json` and `sys` imported. It runs in the Python that has the Debian
/// packages which the tests install, whatever else is first on the PATH.
std::string python_says(const std::string& script, const std::string& input = "");

}  // namespace viva::test
