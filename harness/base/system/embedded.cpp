#include "base/system/embedded.hpp"

#include <algorithm>

namespace viva {

std::string embedded(std::string_view name, const std::map<std::string_view, std::string>& blanks) {
  std::string filled;
  for (std::string_view rest = embedded_files().at(name);;) {
    const auto next = std::ranges::min_element(blanks, {}, [&](const auto& blank) { return rest.find(blank.first); });
    const std::size_t at = next == blanks.end() ? std::string_view::npos : rest.find(next->first);
    filled += rest.substr(0, at);
    if (at == std::string_view::npos) return filled;
    filled += next->second;
    rest.remove_prefix(at + next->first.size());
  }
}

}  // namespace viva
