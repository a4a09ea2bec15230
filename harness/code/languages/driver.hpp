#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/model/case_kinds.hpp"
#include "code/languages/definitions.hpp"
#include "code/languages/project.hpp"

namespace viva {

/// Code of Viva's that starts a student's functions in place of the student's own program. It is given one argument,
/// which says what to call or test, and writes what came of that to `driver_report`. Its first line is one of these,
/// which judge/driver_reports.cpp reads:
///
///   value, borrowed          The call gave the value that follows. A borrowed function is not defined in the file.
///   unreadable               It gave a value that cannot be put into text.
///   missing, left-out        There is no such function; or it needs what `leave_out_the_program` removed.
///   not-built                The call or test does not fit the student's code, for the cause that follows.
///   loading, running         How far a script's driver had come when the program stopped.
///   listed                   The argument named no test. The names of all tests follow.
///   passed, failed, skipped  What came of one test.
struct Driver {
  /// The one among `files` that starts.
  std::string entry;
  FileSet files;
  /// The file that uses the student's code: one of `files`, or for calls in a script the student's own.
  std::string user;
  /// The body for a function of `user` that does not compile, with {} for the compiler's words. "" for a script.
  std::string stub;
  Words flags;
  /// The costly header that `entry` opens with, and the Debian package that has it.
  std::string framework;
  std::string package;
};

/// Any text in double quotes, with the escapes that all languages share.
std::string string_literal(std::string_view text);
/// A call's text argument in double quotes. The escapes that the lab wrote in it stay as they are.
std::string text_literal(const Argument& text);

/// The student's definition that the call means: by its name, and among several by its parameters. Null for none.
const Definition* definition_for(const Call& call, const std::vector<Definition>& definitions);

/// How a script's language spells true, false and null.
struct ScriptWords {
  std::string yes;
  std::string no;
  std::string nothing;
};
/// The call as that language writes it.
std::string call_in_a_script(const Call& call, const ScriptWords& words);

/// Gives the stub to each function of the driver's `user` that the compiler finds fault with, so that the others can
/// still run. False if there is none.
bool stub_what_fails(const Driver& driver, Project& project, const std::string& messages);

}  // namespace viva
