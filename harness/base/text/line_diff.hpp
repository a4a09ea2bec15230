#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace viva {

struct ChangedLine {
  bool added;
  std::string text;
  bool operator==(const ChangedLine&) const = default;
};

/// The lines to remove from `before` and add to it to get `after`, in order.
std::vector<ChangedLine> changed_lines(std::string_view before, std::string_view after);

}  // namespace viva
