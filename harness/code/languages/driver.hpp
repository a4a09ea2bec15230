#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/model/case_kinds.hpp"
#include "code/languages/definitions.hpp"
#include "code/languages/project.hpp"

namespace viva {

/// Code of Viva's that starts a student's functions in place of the student's own program. Before any of their code
/// runs, it reads `driver_order` and removes it. The order's lines are:
///
///   for a call   the limit in ms; flags among catch, leaves and prints; the call's key; each number of its slots
///   for tests    the limit in ms; nothing; the tokens, of six characters each; the id of each test that is settled
///
/// It adds each event to `driver_report` as it happens: a JSON array that starts with one of these names.
///
///   loading, loaded      A script of the student's is being run, statement by statement.
///   doubt, slow PLACE    What is called may rest on a statement that did not finish; or loading took much time.
///   calling LANGUAGE     The set-up is over.
///   returned VALUE       Then `left VALUE` for each argument. `borrowed` says that the file does not define it.
///   raised TEXT TYPE…    With the flag catch: its message, its class and the classes above that.
///   missing; unfit TEXT  There is no such function; or the call or test does not fit the student's code.
///   listed ID NAME       A test exists. It is `started ID`, and then `failed ID TEXT`, `skipped ID`, `passed ID`,
///                        `disabled ID`, `replaced ID` by the tests that it has made, or `unmade ID TEXT` if it could
///                        not.
///   done COUNT           The driver ends, having listed so many tests. It need not have run them all.
///   tampered             A test that must fail did not.
///   fault, lack TEXT     The lab's file is at fault; or the machine is.
///
/// `passed`, `disabled`, `replaced` and `done` end with the next token. So the student's
/// code can spoil the report, but cannot write good news into it.
///
/// A VALUE is an array of its kind, its text if it has one, and its items, as in ["list", ["number", "6"]]. The kinds
/// are those of ValueKind, and c-number and c-truth.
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
  /// See Project::libraries.
  Words libraries;
  /// The processor time that the framework of tests may take besides the case's limit.
  std::chrono::milliseconds framework_time{0};
};

/// Any text in double quotes, with the escapes that all languages share.
std::string string_literal(std::string_view text);
/// A call's text argument in double quotes. The escapes that the lab wrote in it stay as they are.
std::string text_literal(const Argument& text);

/// The student's definition that the call means: by its name, and among several by its parameters. Null for none.
const Definition* definition_for(const Call& call, const std::vector<Definition>& definitions);

/// Whether the call's arguments or its set-up call a function of that name.
bool is_used_around(const std::string& name, const Call& call);

/// Where `main`, which no driver runs, sets a global that the call may read and its set-up does not name: "FILE:LINE".
std::optional<std::string> set_up_left_to_main(const Call& call, const std::string& file, std::string code,
                                               const std::vector<Definition>& definitions);

/// How a script's language spells true, false and null.
struct ScriptWords {
  std::string yes;
  std::string no;
  std::string nothing;
};
/// A line for each call in the table that a script's driver holds: "key": ["first name", "set-up", "call"]. The call
/// hands each argument to viva_keep, and takes the number of a slot from viva_number.
std::string calls_in_a_script(const std::vector<const Call*>& calls, const std::string& language,
                              const ScriptWords& words);
/// The items of a list of texts, as any of the languages writes them.
std::string string_literals(const Words& texts);

/// Gives the stub to each function of the driver's `user` that the compiler finds fault with, so that the others can
/// still run. False if there is none.
bool stub_what_fails(const Driver& driver, Project& project, const std::string& messages);

}  // namespace viva
