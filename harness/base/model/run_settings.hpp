#pragma once

#include <compare>
#include <memory>
#include <string>
#include <vector>

#include "base/model/circumstances.hpp"
#include "base/model/file_set.hpp"
#include "base/model/limits.hpp"

namespace viva {

/// An input or an output, byte for byte.
struct Bytes {
  std::string content;
  /// The file that holds them, as the lab names it; "" for none.
  std::string file;
};

/// A driver of Viva's reads its order from the first file, and says in the second what happened. Printed text is never
/// read for that, since the student's code can print anything. code/languages/driver.hpp describes both.
inline const std::string driver_order = ".viva-order";
inline const std::string driver_report = ".viva-report";

/// All besides what is typed that decides what a program does in one run.
struct RunSettings {
  /// Empty for the program itself.
  std::vector<std::string> command;
  std::vector<std::string> arguments;
  /// What a driver is to do; "" for any other program.
  std::string order;
  /// The instructor's files that only these runs see; null for none.
  std::shared_ptr<const FileSet> support;
  /// Files that the program is to write. A copy from the student's own trial must neither pass for its work nor
  /// spoil it, so the run starts without them.
  std::vector<std::string> outputs;
  Limits limits;
  Circumstances circumstances;
  /// Where silence must stand in for seeing a wait, it has to last longer.
  bool patient = false;
  /// When set, the program has no terminal and reads this. Its run is one turn, whose reply is all of its stdout.
  std::shared_ptr<const Bytes> input;
  /// A leak or a bad access in such a run fails its case.
  bool clean_memory = false;
  /// A block that can still be reached at the end is a leak too.
  bool frees_all = false;

  FileSet support_files() const { return support ? *support : FileSet{}; }
  auto operator<=>(const RunSettings&) const = default;
};

}  // namespace viva
