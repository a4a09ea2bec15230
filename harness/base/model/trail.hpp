#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/model/diagnosis.hpp"

namespace viva {

/// What a program did on its way to a wrong reply, as a replay showed it. It holds only the student's own lines.
struct Trail {
  struct Line {
    Place place;
    /// 0 for more often than was counted.
    std::size_t times = 1;
    /// The variables that it changed, as it last left them: "take = 3".
    std::vector<std::string> values;
  };

  /// In the order in which they ran, each once. Those that ran in rounds are in the order of the source.
  std::vector<Line> ran;
  /// One of those lines.
  std::optional<Place> printed_at;
};

}  // namespace viva
