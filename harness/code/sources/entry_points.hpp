#pragma once

#include <string>
#include <vector>

#include "base/model/file_set.hpp"
#include "code/sources/source_tree.hpp"

namespace viva {

/// One program that a submission's files may hold.
struct EntryPoint {
  const Language* language;
  /// The student's, or the lab's driver.
  std::string file;
  /// The other files that are compiled or checked with it.
  Words companions;
  /// False for a file that another uses, or that is named like a test. It may still be the program.
  bool is_likely = true;
};

struct EntryPoints {
  /// Where no file looks like the start of a program, the first is taken, so that the compiler can say what is missing.
  std::vector<EntryPoint> all;
  /// The student's sources and headers, less copies and tests.
  Sources work;
  Notes notes;

  /// The only one that is likely, or else the only one with the customary name. Null where that is not clear.
  const EntryPoint* obvious() const;
  Words likely_files() const;
};

EntryPoints find_entry_points(const SourceTree& tree, const Recipe& recipe);
/// The program that starts at one of the student's files.
EntryPoint entry_point_at(const std::string& file, const SourceTree& tree);
/// The program that one of Viva's own drivers starts.
EntryPoint entry_point_of(const Driver& driver, const SourceTree& tree, const Recipe& recipe);
bool is_named_like_a_test(const std::string& path);

}  // namespace viva
