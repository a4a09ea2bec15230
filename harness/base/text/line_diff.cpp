
#include <algorithm>

#include "base/text/strings.hpp"

namespace viva {

std::vector<ChangedLine> changed_lines(std::string_view before, std::string_view after) {
  constexpr std::size_t most_cells = 4'000'000;
  const auto old_lines = split(before, '\n');
  const auto new_lines = split(after, '\n');
  // The longest common subsequence from each pair of places on. Texts too long for it are compared line by line.
  std::vector<std::vector<unsigned>> common;
  if (old_lines.size() * new_lines.size() <= most_cells)
    common.assign(old_lines.size() + 1, std::vector<unsigned>(new_lines.size() + 1));
  for (std::size_t i = common.empty() ? 0 : old_lines.size(); i-- > 0;) {
    for (std::size_t j = new_lines.size(); j-- > 0;) {
      common[i][j] =
          old_lines[i] == new_lines[j] ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
    }
  }
  std::vector<ChangedLine> changes;
  for (std::size_t i = 0, j = 0; i < old_lines.size() || j < new_lines.size();) {
    const bool both_go_on = i < old_lines.size() && j < new_lines.size();
    if (both_go_on && old_lines[i] == new_lines[j]) {
      ++i;
      ++j;
    } else if (both_go_on ? (common.empty() ? i <= j : common[i + 1][j] >= common[i][j + 1]) : i < old_lines.size()) {
      changes.push_back({false, std::string(old_lines[i++])});
    } else {
      changes.push_back({true, std::string(new_lines[j++])});
    }
  }
  return changes;
}

}  // namespace viva
