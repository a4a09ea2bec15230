// The only file that knows yaml-cpp. It listens to the parser's events, so limits apply before anything is built.
#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>

#include "base/formats/yaml.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/encodings.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"

namespace viva {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::size_t line_at(std::string_view text, std::size_t offset) {
  return static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n')) + 1;
}

void require_plain_text(std::string_view text, const fs::path& file) {
  if (const auto at = first_invalid_byte(text)) {
    throw FileError(
        file, line_at(text, *at),
        fmt::format("byte {:02X} is not UTF-8. Save the file as UTF-8.", static_cast<unsigned char>(text[*at])));
  }
  // yaml-cpp takes some of these for the end of the file.
  const auto control = std::ranges::find_if(text, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; });
  if (control != text.end()) {
    const auto at = static_cast<std::size_t>(control - text.begin());
    throw FileError(file, line_at(text, at),
                    "the line holds " + character_name(first_character(text.substr(at))) +
                        ". Write it as an escape such as \\e inside double quotes.");
  }
}

/// What to tell the user in place of yaml-cpp's `message` about that line.
std::string in_plain_words(const std::string& message, std::string_view line) {
  const std::size_t indent = std::min(indent_of(line), line.size());
  if (line.substr(indent).starts_with('\t')) return "the line is indented with a tab. YAML needs spaces.";
  if (line.substr(indent).starts_with("\u00A0")) return "the line has a no-break space where YAML needs a plain one.";
  if (line.starts_with("```")) return "this is a Markdown fence. Remove it, and the one at the end.";
  if (message.starts_with("unknown escape")) {
    return message + ". Inside double quotes a backslash must be doubled; single quotes keep it as it is.";
  }
  if (message == "illegal map value") {
    return "YAML cannot read this line. Check its indentation, and put text that holds ': ' or ends in ':' in quotes.";
  }
  if (message == "unknown token")
    return "YAML cannot read this line. Inside [ ] or { }, put text with a ? in quotes; and anywhere, text that starts "
           "with @, ` or %.";
  if (contains(message, "anchor")) return "text that starts with * or & must be in quotes.";
  return "YAML cannot read this (" + message + "). Check the indentation, quotes and brackets here and just above.";
}

}  // namespace

class YamlBuilder : public YAML::EventHandler {
 public:
  YamlBuilder(std::string_view text, const fs::path& file, bool is_foreign)
      : is_foreign_(is_foreign),
        text_(text),
        lines_(split(text, '\n')),
        file_(std::make_shared<const fs::path>(file)) {}

  YamlNode parse() {
    std::istringstream stream{std::string(text_)};
    try {
      YAML::Parser parser(stream);
      // A stray comma makes the parser report empty documents without end.
      for (int documents = 0; parser.HandleNextDocument(*this); ++documents) {
        if (documents == 2) reject(document_line_, "YAML cannot read the file from here on.");
      }
    } catch (const YAML::Exception& error) {
      const std::size_t line = std::min(line_of(error.mark), lines_.size() - 1);
      // Where no plain space follows a key's colon, the parser stumbles only on the next line.
      static const Regex unspaced(R"([ -]*[a-z-]+:[^ /].*)");
      for (const std::size_t suspect : {std::max<std::size_t>(line, 2) - 1, line}) {
        if (unspaced.matches(lines_[suspect - 1])) reject(suspect, "a plain space must follow the colon of a key.");
      }
      reject(line, in_plain_words(error.msg, lines_[line - 1]));
    }
    if (!root_ || root_->kind_ == YamlNode::Kind::null) reject(1, "the file is empty.");
    return std::move(*root_);
  }

  void OnDocumentStart(const YAML::Mark& mark) override { document_line_ = line_of(mark); }
  void OnDocumentEnd() override {}
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) reject_anchor(mark);
    YamlNode node = begin(mark, "", YAML::NullAnchor, found->second.kind_);
    count_values(mark, size_of(found->second));
    std::tie(node.text_, node.tag_, node.children_) =
        std::tie(found->second.text_, found->second.tag_, found->second.children_);
    add(std::move(node));
  }
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(begin(mark, "", anchor, YamlNode::Kind::null));
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    YamlNode node = begin(mark, tag, anchor, YamlNode::Kind::scalar);
    node.text_ = value;
    const std::string_view source = text_.substr(std::min(static_cast<std::size_t>(mark.pos), text_.size()));
    if (source.starts_with('"') || source.starts_with('\'')) {
      node.style_ = YamlNode::Style::quoted;
      check_quotes(source, line_of(mark));
    } else if (source.starts_with('|') || source.starts_with('>')) {
      node.style_ = source.starts_with('|') ? YamlNode::Style::literal_block : YamlNode::Style::folded_block;
      check_block(source, line_of(mark));
    } else if (source.starts_with(value)) {
      const std::string_view after =
          source.substr(std::min(source.find_first_not_of(" \t", value.size()), source.size()));
      node.cut_by_comment_ = after.size() > 1 && after[0] == '#' && !is_space(after[1]);
    }
    if (first_invalid_byte(value))
      reject(node.line_, R"(an escape here gives no valid text. For \_ write \u00A0, for \N \u0085.)");
    if (open_.empty() || open_.back().node.kind_ != YamlNode::Kind::map || open_.back().key) {
      add(std::move(node), anchor);
    } else {
      add_key(std::move(node), mark);
    }
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, begin(mark, tag, anchor, YamlNode::Kind::list), anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, begin(mark, tag, anchor, YamlNode::Kind::map), anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    YamlNode node;
    /// The column of the key or dash that the next value stands under.
    std::size_t column;
    std::optional<YamlNode> key;
    std::map<std::string, std::size_t> key_lines;
    YAML::anchor_t anchor;
  };

  /// Long texts count for more, since each alias copies them.
  static std::size_t size_of(const YamlNode& node) {
    std::size_t size = 1 + node.text_.size() / 100;
    for (const YamlNode& child : node.children_) size += size_of(child);
    return size;
  }

  void count_values(const YAML::Mark& mark, std::size_t more) {
    values_ += more;
    if (values_ > most_yaml_values)
      reject(line_of(mark), fmt::format("the file holds more than the limit of {} values.", most_yaml_values));
  }

  static std::size_t line_of(const YAML::Mark& mark) { return static_cast<std::size_t>(std::max(mark.line, 0)) + 1; }

  [[noreturn]] void reject(std::size_t line, const std::string& cause) const {
    throw FileError(*file_, line, visible_line(cause, 600));
  }
  [[noreturn]] void reject_anchor(const YAML::Mark& mark) const {
    reject(line_of(mark), "anchors and aliases are not supported. Put text that starts with & or * in quotes.");
  }

  YamlNode begin(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor, YamlNode::Kind kind) {
    if (anchor != YAML::NullAnchor && !is_foreign_) reject_anchor(mark);
    const bool opens_with_tag =
        text_.substr(std::min(static_cast<std::size_t>(mark.pos), text_.size())).starts_with('!');
    if ((tag.size() > 1 || opens_with_tag) && !is_foreign_)
      reject(line_of(mark), "tags are not supported. Put text that starts with ! in quotes.");
    count_values(mark, 1);
    YamlNode node;
    if (tag.size() > 1) node.tag_ = tag;
    node.file_ = file_;
    node.kind_ = kind;
    node.line_ = std::min(line_of(mark), lines_.size() - 1);
    if (open_.empty()) return node;
    const Open& parent = open_.back();
    node.key_ = parent.key ? parent.key->text_ : parent.node.key_;
    if (parent.key) node.line_ = parent.key->line_;
    return node;
  }

  void open(const YAML::Mark& mark, YamlNode node, YAML::anchor_t anchor) {
    if (open_.size() == deepest_yaml_nesting) {
      reject(line_of(mark),
             fmt::format("lists and maps are nested deeper than the limit of {}.", deepest_yaml_nesting));
    }
    open_.push_back({.node = std::move(node), .column = static_cast<std::size_t>(mark.column), .anchor = anchor});
  }

  void close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    add(std::move(closed.node), closed.anchor);
  }

  void add_key(YamlNode key, const YAML::Mark& mark) {
    Open& map = open_.back();
    if (const auto [first, is_new] = map.key_lines.emplace(key.text_, key.line_); !is_new) {
      reject(key.line_, fmt::format("duplicate key '{}'; it already stands on line {}.", key.text_, first->second));
    }
    map.column = static_cast<std::size_t>(mark.column);
    map.key = std::move(key);
  }

  void add(YamlNode node, YAML::anchor_t anchor = YAML::NullAnchor) {
    if (anchor != YAML::NullAnchor) anchored_[anchor] = node;
    if (open_.empty()) {
      if (!root_) {
        root_ = std::move(node);
      } else if (node.kind_ != YamlNode::Kind::null) {
        reject(document_line_, "a second YAML document starts here. The file must hold just one.");
      }
      return;
    }
    Open& parent = open_.back();
    if (parent.node.kind_ == YamlNode::Kind::map && !parent.key) {
      reject(node.line_, "a key must be plain text. Put text that starts with { or [ in single quotes.");
    }
    parent.key.reset();
    parent.node.children_.push_back(std::move(node));
  }

  std::size_t parent_column() const { return open_.empty() ? 0 : open_.back().column; }

  /// yaml-cpp lets an unclosed quote swallow the keys that follow.
  void check_quotes(std::string_view source, std::size_t line) const {
    const char quote = source.front();
    for (std::size_t at = 1; at < source.size(); ++at) {
      const std::string_view next = source.substr(at, 2);
      if (next == "''" && quote == '\'') {
        ++at;
      } else if (next.front() == '\\' && quote == '"') {
        if (next != "\\\n") ++at;
      } else if (next.front() == quote) {
        return;
      } else if (next.front() == '\n') {
        const std::string_view rest = source.substr(at + 1);
        const std::size_t indent = indent_of(rest);
        if (indent != nowhere && rest[indent] != '\n' && indent <= parent_column()) break;
      }
    }
    reject(line, fmt::format("the quote ({}) that opens here is never closed.", quote));
  }

  /// A block whose first line is indented more than a later one ends there, and lines that start with # vanish.
  void check_block(std::string_view source, std::size_t line) const {
    const bool indent_is_given = std::ranges::any_of(source.substr(0, source.find_first_of(" \n")), is_digit);
    std::size_t block_indent = nowhere;
    for (std::size_t next = line; next < lines_.size() && !indent_is_given; ++next) {
      const std::size_t indent = indent_of(lines_[next]);
      if (indent == nowhere) continue;
      if (indent <= parent_column()) return;
      if (block_indent == nowhere) block_indent = indent;
      if (indent < block_indent) {
        reject(next + 1,
               fmt::format("this line is indented less than the first line of its block, which ends the block. "
                           "To keep the indentation, write '|{}' on line {}.",
                           indent - parent_column(), line));
      }
    }
  }

  bool is_foreign_;
  std::map<YAML::anchor_t, YamlNode> anchored_;
  std::string_view text_;
  std::vector<std::string_view> lines_;
  std::shared_ptr<const fs::path> file_;
  std::vector<Open> open_;
  std::optional<YamlNode> root_;
  std::size_t values_ = 0;
  std::size_t document_line_ = 1;
};

namespace {

YamlNode parse_saved_yaml(std::string_view bytes, const fs::path& file, bool is_foreign) {
  std::string text = decode_saved_text(bytes);
  require_plain_text(text, file);
  // Without it, a block at the very end would lose its last line break.
  if (!text.ends_with('\n')) text += '\n';
  return YamlBuilder(text, file, is_foreign).parse();
}

}  // namespace

YamlNode parse_yaml(std::string_view bytes, const fs::path& file) { return parse_saved_yaml(bytes, file, false); }

YamlNode parse_foreign_yaml(std::string_view bytes, const fs::path& file) {
  return parse_saved_yaml(bytes, file, true);
}

}  // namespace viva
