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

/// The two steps that read a roster, however a spreadsheet saved it. Both throw FileError, naming the option that
/// settles a doubt.
std::string read_roster_text(const fs::path& file);
Roster parse_roster(const std::string& text, const fs::path& file, const RosterHints& hints);

}  // namespace viva
