#pragma once

#include <optional>
#include <string>

#include "base/model/comparison.hpp"

namespace viva {

struct ImportOptions {
  /// A folder of inputs and outputs, or another tool's file, or a folder that holds one.
  std::string source;
  std::string out;
  // What the source does not say.
  std::optional<Match> match;
  std::string language;
  std::string flags;
  std::string reference;
  double max_grade = 100;
};

/// Writes a lab, and gives a report that lists what could not be carried over. It replaces no file. Throws FileError.
std::string import_lab(const ImportOptions& options);

}  // namespace viva
