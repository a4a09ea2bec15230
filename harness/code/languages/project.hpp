#pragma once

#include <string>
#include <vector>

#include "base/model/file_set.hpp"
#include "base/model/note.hpp"
#include "base/system/files.hpp"
#include "base/text/regex.hpp"

namespace viva {

using Words = std::vector<std::string>;

inline Words operator+(Words left, const Words& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

/// Holds what Viva adds to a submission. Being hidden tells it from the student's own files.
inline const std::string stand_ins = ".stand-ins";

/// One program's files on their way to being built. A repair changes this copy, and says so in a note.
struct Project {
  /// With the lab's support files.
  FileSet files;
  /// The file that starts the program: the student's, or the lab's driver.
  std::string entry;
  /// The other files that are compiled or checked with it.
  Words companions;
  /// The student's own sources and headers in this language.
  Words own;
  /// The lab's options for the tool, and those that repairs have added.
  Words flags;
  Words options;
  /// A costly header that the entry takes from the macro VIVA_PRECOMPILED where that is defined; "" for none.
  std::string framework;
  /// The machine's archives of classes that it needs.
  Words libraries;
  /// Its entry is a driver of Viva's.
  bool is_driven = false;
  Notes notes;

  Words sources() const { return Words{entry} + companions; }
};

/// A compiler or interpreter, as far as a plan needs to know it.
struct InstalledTool {
  /// The real executable, never a shim.
  fs::path path;
  /// The first line that it says of itself.
  std::string version;

  int major_version() const {
    static const Regex dotted(R"((\d{1,6})\.\d)");
    static const Regex any(R"((\d{1,6}))");
    return std::stoi(dotted.capture(version).value_or(any.capture(version).value_or("0")));
  }
};

/// The commands that turn sources into a running program.
struct BuildPlan {
  /// Tried in turn until one succeeds. If none does, the student sees what the one with the fewest errors said.
  std::vector<Words> attempts;
  Words run;
  /// NAME=value, for the run.
  Words environment;

  /// False when a flag of the lab's could bring in headers or libraries that Viva does not know of.
  bool has_plain_flags = false;

  /// True for C and C++, whose builds read the machine's headers and end in a linker. The rest is for those.
  bool is_native = false;
  /// Those of the first attempt.
  Words sources;
  /// See Project::framework.
  std::string framework;
  /// With plain flags: the compiler with the options that bear on standard headers.
  Words plain_compiler;
};

/// A file name that no tool takes for an option or a file of options.
inline std::string as_argument(const std::string& file) {
  return file.starts_with('-') || file.starts_with('@') ? "./" + file : file;
}

inline Words as_arguments(Words files) {
  for (std::string& file : files) file = as_argument(file);
  return files;
}

/// The folder that holds `file` and each one around that, ending with ".".
inline Words folders_around(const std::string& file) {
  Words folders;
  for (fs::path folder = fs::path(file).parent_path(); !folder.empty(); folder = folder.parent_path())
    folders.push_back(folder);
  return folders + Words{"."};
}

}  // namespace viva
