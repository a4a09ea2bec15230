#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/model/finding.hpp"
#include "base/model/limits.hpp"
#include "base/text/regex.hpp"
#include "code/languages/driver.hpp"
#include "code/languages/project.hpp"
#include "code/languages/source_code.hpp"
#include "code/languages/traces.hpp"

namespace viva {

/// What a source file tells of its place in a program.
struct Outline {
  /// It has a `main`, or is a script that does something when it is run.
  bool can_start = false;
  /// The names by which it calls on other files, and those by which they can call on it.
  std::set<std::string> uses;
  std::set<std::string> offers;
};

/// All that Viva knows of one language. Each has a folder of its own, and a line in `all_languages`. The
/// references are what none can do without.
struct Language {
  // How it is recognised.

  /// As labs write it; the first is the usual one.
  Words names;
  std::string title;
  /// The first is the usual one. Letter case counts only where it tells two languages apart.
  Words extensions;
  Words header_extensions;
  /// Languages that are built together share this.
  std::string family;

  // How it is read. The expressions see code without comments and strings.

  Syntax syntax;
  Outline (&outline)(const std::string& path, const std::string& source, const SourceCode& scanned);
  /// Catch the names that a file gives to its variables and its functions.
  LazyRegex variables;
  LazyRegex functions;
  /// A file that checks results and reads no input may be one of the student's own tests.
  LazyRegex checks_results;
  LazyRegex reads_input;
  /// Found in a source that says itself how it is encoded.
  LazyRegex declares_encoding;
  /// Whether the files in a folder are imported by way of its name, so that the folder must stay.
  bool (*is_a_package)(const std::string& folder, const FileSet& files) = nullptr;

  // Its tool.

  /// The commands that can serve, the usual one first, and the Debian package that has that one.
  Words tools;
  std::string package;
  /// The arguments that make a shim tell where the real tool is, what catches the answer, and what to add to it.
  struct {
    Words arguments;
    LazyRegex answer;
    std::string suffix;
  } real_path;
  /// The arguments that make it start up fully and print its version, and what to put before that.
  Words ask_version{"--version"};
  std::string version_prefix;
  /// Students' machines have at least this major version, so a failure under an older one proves nothing.
  int usual_version = 0;
  /// A program that any working tool builds.
  FileSet trivial_program;
  /// Prints a random number, the seconds since 1970, and the milliseconds that a sleep of 90 s takes by the monotonic
  /// clock. It shows whether Viva can supply those to this tool's programs.
  FileSet probe;

  // How it is built.

  /// Set for a language that builds all its files into one program, which a lab's driver can then start.
  void (*yield_to_driver)(Project& project) = nullptr;
  /// Makes up for what another system would have accepted: before the build, and after one that failed with these
  /// messages. `mend` gives false if it changed nothing.
  void (*repair)(Project& project) = nullptr;
  bool (*mend)(Project& project, const std::string& messages) = nullptr;
  BuildPlan (&plan)(const Project& project, const InstalledTool& tool);
  /// The cause of a failed build, if that may lie with this machine and not with the program.
  std::optional<Finding> (*excuse)(const Project& project, const std::string& messages) = nullptr;

  /// Write the driver for calls of functions that `file` defines, or for the instructor's tests. They may change the
  /// student's `sources`, so that its own program does not run. `drive_tests` is null without a framework.
  Driver (&drive_calls)(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls);
  Driver (*drive_tests)(FileSet& sources, const UnitTests& tests) = nullptr;
  /// That framework: what is found in a file of its tests, what CI must install for them, as FILE:PACKAGE, and the
  /// file beside them from which it takes fixtures.
  struct {
    std::string name;
    LazyRegex has_tests;
    Words (*needs)(const UnitTests& tests) = nullptr;
    std::string fixtures_file;
  } framework;
  /// The body of a function that does nothing, given what stands before its name.
  std::string (*idle_body)(const std::string& heading) = [](const std::string& /*heading*/) {
    return std::string("0");
  };
  /// Catches the file and the line that an interpreter names before a syntax error.
  LazyRegex place_of_an_error;
  /// The mistake behind the first error of a build, if it is a common one. `words` start with that error.
  std::optional<Diagnosis> (*mistake_in_build)(const std::string& words, const std::string& code) = nullptr;

  // How it is started. Chance and time come from preload/; `environment` is what else makes its runs repeat.

  Words environment;
  /// The options that fit its heap and stack to the limits, and how many megabytes the runtime may take besides.
  Words (*limit_options)(const Limits& limits) = nullptr;
  std::uint64_t runtime_megabytes = 0;
  /// What its runtime may take to start. Relative limits and the limit for each reply leave that out.
  std::chrono::milliseconds start_time{0};
  /// An unset variable or a pointer can show where it lies in memory.
  bool shows_addresses = false;

  // How its runtime's words read. Each catches the part that is worth telling.

  LazyRegex out_of_memory;
  /// It needs a package, or a version of the language, that this machine does not have.
  LazyRegex lacks_something;
  LazyRegex uncaught_error;
  /// A command that the program tried to start does not exist.
  LazyRegex missing_command;
  /// Found in a source that can print the same of an error that it has caught.
  LazyRegex prints_a_trace;
  /// The whole of a warning that the runtime prints amid the program's output.
  LazyRegex warning;
  const Tracing& (&tracing)();

  const std::string& name() const { return names.front(); }
  bool is_script() const { return yield_to_driver == nullptr; }
};

const std::vector<const Language*>& all_languages();
/// Those with one of these names; all for none.
std::vector<const Language*> languages_among(const Words& names);
/// "C++, C or Java".
std::string titles_of(const std::vector<const Language*>& languages);
/// Null for a name that none has.
const Language* language_named(std::string_view name);
/// By the file's extension. Null for a header, and for what is not code.
const Language* language_of(std::string_view path);
/// The same, with headers too.
const Language* language_of_code(std::string_view path);
inline bool is_source(std::string_view path) { return language_of(path) != nullptr; }
inline bool is_code(std::string_view path) { return language_of_code(path) != nullptr; }
inline bool is_header(std::string_view path) { return is_code(path) && !is_source(path); }

bool is_in_node_modules(std::string_view path);

/// Takes apart a source or a header, however it is encoded.
SourceCode scan_file(std::string_view path, std::string_view content);

}  // namespace viva
