#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/strings.hpp"

namespace viva {

/// Defines an enum that appears in files. There, its values are spelt as here, with hyphens for underscores.
#define NAMED_ENUM(Enum, ...)                              \
  enum class Enum { __VA_ARGS__ };                         \
  inline const std::vector<std::string>& names_for(Enum) { \
    static const auto names = names_from(#__VA_ARGS__);    \
    return names;                                          \
  }

inline std::vector<std::string> names_from(std::string_view identifiers) {
  std::vector<std::string> names;
  for (const std::string_view each : split(identifiers, ',')) {
    if (!trim(each).empty()) names.push_back(replace_all(trim(each), "_", "-"));
  }
  return names;
}

template <typename Enum>
std::string name_of(Enum value) {
  return names_for(value).at(static_cast<std::size_t>(value));
}

template <typename Enum>
std::vector<std::string> all_names() {
  return names_for(Enum{});
}

template <typename Enum>
std::optional<Enum> from_name(std::string_view name) {
  const auto& names = names_for(Enum{});
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

}  // namespace viva
