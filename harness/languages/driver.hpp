#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "languages/project.hpp"
#include "model/function_cases.hpp"
#include "text/definitions.hpp"

namespace viva {

/// Code of Viva's that starts a student's functions in place of the student's own program. It is given one argument,
/// which says what to call or test, and writes what came of that to `driver_report`.
struct Driver {
  /// The one among `files` that starts.
  std::string entry;
  FileSet files;
  /// The one among them that uses the student's code.
  std::string user;
  /// The body for a function of `user` that does not compile, with {} for the compiler's words. "" for a script.
  std::string stub;
  Words flags;
  /// The costly header that `entry` opens with, and the Debian package that has it.
  std::string framework;
  std::string package;
};

/// As all five languages read it.
std::string string_literal(std::string_view text);
/// A text argument in double quotes.
std::string text_literal(const Argument& text);

/// The student's definition that the call means: by its name, and among several by its parameters. Null for none.
const Definition* definition_for(const Call& call, const std::vector<Definition>& definitions);

/// The call as a script writes it, given that language's words.
struct ScriptWords {
  std::string yes;
  std::string no;
  std::string nothing;
};
std::string call_in_a_script(const Call& call, const ScriptWords& words);

/// Gives the stub to each function of the driver's `user` that the compiler finds fault with, so that the others can
/// still run. False if there is none.
bool stub_what_fails(const Driver& driver, Project& project, const std::string& messages);

}  // namespace viva
