#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace viva {

struct Loop {
  std::size_t first_line = 0;
  std::size_t last_line = 0;
  /// The line with its condition.
  std::size_t heading = 0;
  /// It runs over a collection, or counts to a bound that it leaves alone, and so ends by itself.
  bool is_counted = false;
};

/// Both take code without comments and strings, and give each loop before those inside it.
std::vector<Loop> loops_in_braces(const std::string& code);
std::vector<Loop> loops_by_indentation(const std::string& code);

}  // namespace viva
