#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/model/comparison.hpp"
#include "base/model/script.hpp"
#include "base/text/regex.hpp"

namespace viva {

/// The line without what that level of `match` ignores. Screen codes must be gone already, unless the level is `exact`.
std::string normalised(std::string_view line, Match match);

/// One expected line, ready to be held against printed ones.
class LineMatcher {
 public:
  LineMatcher(const Pattern::Line& expected, const Comparison& comparison);

  bool matches(std::string_view actual) const;
  /// The line as written.
  const std::string& text() const { return text_; }
  /// See Difference::wildcards.
  std::vector<std::pair<std::size_t, std::size_t>> wildcards() const;
  /// Byte offsets, in `text()` and in `actual`, of the first difference that counts.
  std::pair<std::size_t, std::size_t> first_difference(std::string_view actual) const;

 private:
  bool matches_wildcards(std::string_view actual, Match level) const;
  std::string regex_source(Match level, std::string_view actual) const;

  Pattern::Line expected_;
  Comparison comparison_;
  std::string text_;
  /// As `comparable` leaves it.
  std::string normal_;
  /// Compiled on first use, by level.
  mutable std::array<std::optional<Regex>, 4> regexes_;
};

}  // namespace viva
