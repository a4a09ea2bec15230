#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/files.hpp"
#include "model/roster.hpp"

namespace viva {

/// What settles a roster that Viva cannot read by itself.
struct RosterHints {
  /// Each is ROLE=HEADER.
  std::vector<std::string> columns;
  std::optional<double> maximum;
  /// Picks the assignment among a gradebook's.
  std::string lab_title;
};

/// Reads a roster however a spreadsheet saved it. Throws FileError, naming the option that settles a doubt.
Roster load_roster(const fs::path& file, const RosterHints& hints);

}  // namespace viva
