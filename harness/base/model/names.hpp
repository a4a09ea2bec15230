#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace viva {

/// Specialised for each enum that appears in files, with an array `names` in the enum's order.
template <typename Enum>
struct Spellings;

template <typename Enum>
std::string name_of(Enum value) {
  return Spellings<Enum>::names.at(static_cast<std::size_t>(value));
}

template <typename Enum>
std::vector<std::string> all_names() {
  return {Spellings<Enum>::names.begin(), Spellings<Enum>::names.end()};
}

template <typename Enum>
std::optional<Enum> from_name(std::string_view name) {
  for (std::size_t i = 0; i < Spellings<Enum>::names.size(); ++i) {
    if (name == Spellings<Enum>::names.at(i)) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace viva
