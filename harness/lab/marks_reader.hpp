#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/files.hpp"
#include "model/marking_scheme.hpp"
#include "model/marks.hpp"

namespace viva {

struct KnownIds {
  std::vector<std::string> handed_in;
  /// Those of the roster, who can get a score or share a partner's without having handed in.
  std::vector<std::string> enrolled;
  /// From an id that an earlier release gave a submission to the one that it has now.
  std::map<std::string, std::string> renamed;
};

/// Reads an instructor's marks file, which may speak only of `ids` and of the scheme's items. Throws FileError.
Marks parse_marks(std::string_view text, const fs::path& file, const MarkingScheme& scheme, const KnownIds& ids);

}  // namespace viva
