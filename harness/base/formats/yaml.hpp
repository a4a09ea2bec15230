#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/system/files.hpp"

namespace viva {

constexpr std::size_t largest_yaml_file = 4U << 20U;
constexpr std::size_t deepest_yaml_nesting = 32;
constexpr std::size_t most_yaml_values = 200'000;

/// A value of a YAML file, with its place. Scalars stay text as written. Each accessor throws FileError, naming the
/// line, when the value is not what it reads.
class YamlNode {
 public:
  enum class Kind { null, scalar, list, map };
  enum class Style { plain, quoted, literal_block, folded_block };

  std::size_t line() const { return line_; }
  /// The key that this value stands under; for an item, its list's.
  const std::string& key() const { return key_; }
  Kind kind() const { return kind_; }
  Style style() const { return style_; }
  /// Such as "!require", in another tool's file; "" for none.
  const std::string& tag() const { return tag_; }
  [[noreturn]] void reject(const std::string& cause, std::size_t lines_further = 0) const;

  const std::string& text() const;
  /// For text in which a '#' may be meant, where YAML would silently start a comment.
  const std::string& prose() const;
  double number() const;
  bool flag() const;
  /// The index of the value among `choices`, in any letter case.
  std::size_t choice(const std::vector<std::string>& choices) const;

  const std::vector<YamlNode>& items() const;
  /// The items of a list, or the value itself.
  std::vector<YamlNode> one_or_more() const;
  std::vector<std::string> texts() const;

  /// The values of a map, in the file's order.
  const std::vector<YamlNode>& entries() const;
  void allow_keys(const std::vector<std::string>& keys) const;
  const YamlNode* find(std::string_view key) const;
  const YamlNode& at(std::string_view key) const;
  /// A copy in which the text of each scalar under `key` is what `change` makes of that scalar.
  YamlNode with_texts(std::string_view key, const std::function<std::string(const YamlNode&)>& change) const;

  /// Equal for equal values, however they are laid out. A map's keys in `ignored` do not count.
  std::string digest(const std::vector<std::string>& ignored = {}) const;

 private:
  friend class YamlBuilder;
  std::string quoted_key() const;

  std::shared_ptr<const fs::path> file_;
  std::size_t line_ = 1;
  Kind kind_ = Kind::null;
  Style style_ = Style::plain;
  bool cut_by_comment_ = false;
  std::string key_;
  std::string text_;
  std::string tag_;
  std::vector<YamlNode> children_;
};

/// Parses one document, in any Unicode form, and refuses all that yaml-cpp would misread in silence.
/// `file` only names it in errors.
YamlNode parse_yaml(std::string_view bytes, const fs::path& file);
/// The same for another tool's file, which may have tags, anchors and aliases.
YamlNode parse_foreign_yaml(std::string_view bytes, const fs::path& file);

}  // namespace viva
