#pragma once

#include <compare>
#include <memory>
#include <string>
#include <vector>

#include "model/circumstances.hpp"
#include "model/file_set.hpp"
#include "model/limits.hpp"

namespace viva {

/// All besides its input that decides what a program does in one run.
struct RunSettings {
  /// Empty for the program itself.
  std::vector<std::string> command;
  std::vector<std::string> arguments;
  /// The instructor's files that only these runs see; null for none.
  std::shared_ptr<const FileSet> support;
  /// Files that the program is to write. A copy from the student's own trial must neither pass for its work nor
  /// spoil it, so the run starts without them.
  std::vector<std::string> outputs;
  Limits limits;
  Circumstances circumstances;
  /// Where silence must stand in for seeing a wait, it has to last longer.
  bool patient = false;

  FileSet support_files() const { return support ? *support : FileSet{}; }
  auto operator<=>(const RunSettings&) const = default;
};

}  // namespace viva
