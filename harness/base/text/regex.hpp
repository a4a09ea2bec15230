#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace viva {

/// An RE2 expression: matching takes linear time whatever a student prints. Cheap to copy, safe to share.
class Regex {
 public:
  /// Throws std::invalid_argument with the cause.
  explicit Regex(std::string_view source);
  static std::string quote(std::string_view literal);

  const std::string& source() const;
  bool matches(std::string_view text) const;
  bool found_in(std::string_view text) const;
  /// What the first group caught in the first match.
  std::optional<std::string> capture(std::string_view text) const;
  /// What each group caught when the whole text matches; empty when it does not.
  std::vector<std::string> groups(std::string_view text) const;
  /// What each group caught in the first match.
  std::optional<std::vector<std::string>> find_groups(std::string_view text) const;
  /// What all groups caught in all matches, less what is empty.
  std::vector<std::string> all_captures(std::string_view text) const;
  std::vector<std::string> all_matches(std::string_view text) const;
  std::string replace_all(std::string text, std::string_view replacement) const;

 private:
  std::shared_ptr<const re2::RE2> compiled_;
};

/// One of Viva's own expressions that stands in a table. It is compiled on first use, since most never are used.
class LazyRegex {
 public:
  /// By default it is found in nothing.
  LazyRegex(const char* source = R"([^\s\S])") : source_(source) {}  // NOLINT(google-explicit-constructor)
  const Regex* operator->() const;

 private:
  const char* source_;
  mutable std::once_flag once_;
  mutable std::optional<Regex> compiled_;
};

}  // namespace viva
