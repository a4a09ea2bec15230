#include <algorithm>

#include "base/formats/digest.hpp"
#include "base/formats/yaml.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"

namespace viva {

void YamlNode::reject(const std::string& cause, std::size_t lines_further) const {
  throw FileError(*file_, line_ + lines_further, visible_line(cause, 600));
}

std::string YamlNode::quoted_key() const { return key_.empty() ? "the file" : "'" + key_ + "'"; }

const std::string& YamlNode::text() const {
  if (kind_ == Kind::null) {
    reject(quoted_key() +
           " has no value. For an empty line write \"\", and put null, ~ or text that starts with # in quotes.");
  }
  if (kind_ != Kind::scalar) {
    reject(quoted_key() + " must be text, but YAML reads this as a " + (kind_ == Kind::list ? "list" : "map") +
           (kind_ == Kind::list ? ". Put it in single quotes, or if several values are meant, commas between them."
                                : ". Put it in single quotes."));
  }
  return text_;
}

const std::string& YamlNode::prose() const {
  if (style_ == Style::plain && (text_.starts_with("“") || text_.starts_with("‘")) &&
      (text_.ends_with("”") || text_.ends_with("’"))) {
    reject("YAML keeps curly quotes as part of the text. Use straight ones, in place of these or around them.");
  }
  if (cut_by_comment_) {
    reject("YAML takes the '#' after '" + text_ +
           "' for a comment. Put the text in quotes, or a space after the '#' if it is one.");
  }
  return text();
}

double YamlNode::number() const {
  if (kind_ == Kind::null) reject(quoted_key() + " has no value; it needs a number.");
  const auto value = kind_ == Kind::scalar ? parse_number(trim(text_)) : std::nullopt;
  if (!value)
    reject(quoted_key() + " must be a number such as 2 or 0.5" + (text_.empty() ? "." : ", not '" + text_ + "'."));
  return *value;
}

bool YamlNode::flag() const { return choice({"false", "true", "no", "yes"}) % 2 == 1; }

std::size_t YamlNode::choice(const std::vector<std::string>& choices) const {
  const auto found = std::ranges::find(choices, ascii_lower(text()), ascii_lower);
  if (found == choices.end()) reject(quoted_key() + " cannot be '" + text_ + "'. " + suggestion(text_, choices));
  return static_cast<std::size_t>(found - choices.begin());
}

const std::vector<YamlNode>& YamlNode::items() const {
  if (kind_ != Kind::list) reject(quoted_key() + " must be a list: [a, b], or lines that start with '- '.");
  return children_;
}

std::vector<YamlNode> YamlNode::one_or_more() const { return kind_ == Kind::list ? children_ : std::vector{*this}; }

std::vector<std::string> YamlNode::texts() const {
  std::vector<std::string> texts;
  for (const YamlNode& item : one_or_more()) texts.push_back(item.prose());
  return texts;
}

const std::vector<YamlNode>& YamlNode::entries() const {
  if (kind_ != Kind::map) {
    reject("expected 'key: value' here" + (key_.empty() ? "" : ", under '" + key_ + "'") +
           (contains(text_, ":") ? ". A space must follow the colon." : "."));
  }
  return children_;
}

void YamlNode::allow_keys(const std::vector<std::string>& keys) const {
  for (const YamlNode& entry : entries()) {
    if (std::ranges::find(keys, entry.key_) != keys.end()) continue;
    if (entry.key_ == "<<") entry.reject("merge keys (<<) are not supported. Write the values out.");
    entry.reject("unknown key '" + entry.key_ + "'. " + suggestion(entry.key_, keys));
  }
}

const YamlNode* YamlNode::find(std::string_view key) const {
  const auto found = std::ranges::find(entries(), key, &YamlNode::key_);
  return found == children_.end() ? nullptr : &*found;
}

std::string YamlNode::digest(const std::vector<std::string>& ignored) const {
  std::vector<std::string> parts{std::to_string(static_cast<int>(kind_)), text_};
  for (const YamlNode& child : children_) {
    if (std::ranges::count(ignored, child.key_) == 0) parts.insert(parts.end(), {child.key_, child.digest()});
  }
  return digest_of(parts);
}

const YamlNode& YamlNode::at(std::string_view key) const {
  const YamlNode* value = find(key);
  if (value == nullptr) reject("'" + std::string(key) + "' is missing here.");
  return *value;
}

YamlNode YamlNode::with_texts(std::string_view key, const std::function<std::string(const YamlNode&)>& change) const {
  const std::function<void(YamlNode&)> apply = [&](YamlNode& node) {
    if (node.kind_ == Kind::scalar) node.text_ = change(node);
    std::ranges::for_each(node.children_, apply);
  };
  YamlNode copy = *this;
  for (YamlNode& entry : copy.children_) {
    if (entry.key_ == key) apply(entry);
  }
  return copy;
}

}  // namespace viva
