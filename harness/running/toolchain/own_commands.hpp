#pragma once

#include <optional>
#include <string>

#include "base/model/lab.hpp"
#include "running/toolchain/program.hpp"

namespace viva {

/// Programs that Viva does not build by their language: ready executables, and those of a lab's own commands.

/// `files` are the student's alone.
Built take_executable(FileSet files, const Recipe& recipe);
/// `files` include the lab's support.
Built build_by_commands(FileSet files, const Links& links, const Recipe& recipe, Tools& tools, Sandbox& sandbox);

/// What the submission's own Makefile or CMakeLists.txt makes, with a note. Nothing without one, or if that fails too.
std::optional<Built> build_by_its_own_rules(Project& project, const Links& links, const Recipe& recipe, Tools& tools,
                                            Sandbox& sandbox);
/// A build must not mistake what the student's own machine compiled for its output.
void drop_build_output(FileSet& files, const Recipe& recipe);

/// The name of the machine's program that a lab's command starts. Nothing for a file of the submission, or for the
/// shell, which every machine has.
std::optional<std::string> tool_to_find_for(const Words& command);

/// See Builder::rebuild.
std::variant<Program, Progress> rebuild_by_commands(Program program, FileSet files, const Words& flags,
                                                    Sandbox& sandbox);

}  // namespace viva
