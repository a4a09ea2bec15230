#pragma once

#include <string>
#include <vector>

#include "commands/importing/imported_lab.hpp"

namespace viva {

/// One test of a tool whose tests are shell commands.
struct ShellTest {
  std::string name;
  /// Runs before it, and what it prints does not count. May be "".
  std::string setup;
  std::string command;
  /// Its stderr is part of its stdout.
  bool merges_errors = false;
  /// The rest of its case.
  Json keys = Json::object();
  /// It is tried only if the test before it has passed.
  bool needs_previous = false;
};

/// For tests that share one folder, and so find there what the setups and builds before them have left.
void carry_setups_forward(std::vector<ShellTest>& tests);

/// Adds their cases. A setup that all share becomes the lab's `build`, and a command that all share its `run`.
void add_shell_tests(std::vector<ShellTest> tests, ImportedLab& lab);

/// Split at spaces, except within quotes.
std::vector<std::string> shell_words(const std::string& text);

}  // namespace viva
