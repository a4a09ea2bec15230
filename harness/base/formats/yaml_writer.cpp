// yaml-cpp's own emitter does not keep the ends of a block's lines.
#include "base/formats/yaml_writer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"

namespace viva {
namespace {

/// For lines that no editor would change, and whose indentation YAML cannot mistake.
bool fits_a_block(const std::string& text) {
  static const Regex fitting(R"(\S(.*\S)?\n((.*\S)?\n)*(.*\S\n?)|\S(.*\S)?\n)");
  return fitting.matches(text) && visible(text) == text;
}

bool fits_a_line(const Json& value) {
  const auto is_short = [](const Json& item) { return item.is_string() && !contains(item.get<std::string>(), "\n"); };
  return value.is_array() && std::ranges::all_of(value, is_short);
}

/// What follows a key's colon or an item's dash. Its further lines stand at `indent`.
std::string value_text(const Json& value, const std::string& indent, bool after_dash) {
  if (value.is_null()) return "\n";
  if (value.is_binary()) return " " + std::string(value.get_binary().begin(), value.get_binary().end()) + "\n";
  if (value.is_string()) {
    const std::string text = value;
    if (!fits_a_block(text)) return " " + yaml_scalar(text) + "\n";
    std::string block = text.ends_with('\n') ? " |\n" : " |-\n";
    for (const std::string_view line : split(trim_end(text), '\n'))
      block.append(line.empty() ? "" : indent).append(line) += "\n";
    return block;
  }
  if (fits_a_line(value)) {
    std::vector<std::string> items;
    for (const Json& item : value) items.push_back(yaml_scalar(item));
    return " [" + join(items, ", ") + "]\n";
  }
  if (value.empty()) return " {}\n";
  std::string text;
  for (const auto& entry : value.items()) {
    text += !text.empty() ? indent : after_dash ? " " : "\n" + indent;
    text += (value.is_array() ? "-" : yaml_scalar(entry.key()) + ":") +
            value_text(entry.value(), indent + "  ", value.is_array());
  }
  return text;
}

}  // namespace

Json editable_copy(const YamlNode& node) {
  if (node.kind() == YamlNode::Kind::null) return {};
  if (node.kind() == YamlNode::Kind::scalar) return node.text();
  Json copy = node.kind() == YamlNode::Kind::list ? Json::array() : Json::object();
  if (copy.is_array()) {
    for (const YamlNode& item : node.items()) copy.push_back(editable_copy(item));
  } else {
    for (const YamlNode& entry : node.entries()) copy[entry.key()] = editable_copy(entry);
  }
  return copy;
}

std::string yaml_text(const Json& values) { return value_text(values, "", false).substr(1); }

std::string yaml_scalar(const std::string& text) {
  static const Regex plain(R"((-\d|[\pL\pN])[\pL\pN ./_()+-]*)");
  if (plain.matches(text) && trim(text) == text && ascii_lower(text) != "null") return text;
  return visible_line(text, text.size()) == text ? "'" + replace_all(text, "'", "''") + "'" : quoted_yaml(text);
}

std::string quoted_yaml(std::string_view text) {
  std::string quoted = "\"";
  for (; !text.empty(); text.remove_prefix(first_character(text).size)) {
    const Character character = first_character(text);
    const std::string spelled(text.substr(0, character.size));
    if (character.code == '\n' || character.code == '"' || character.code == '\\') {
      quoted += character.code == '\n' ? "\\n" : "\\" + spelled;
    } else {
      quoted +=
          visible(spelled) == spelled ? spelled : fmt::format("\\U{:08X}", static_cast<std::uint32_t>(character.code));
    }
  }
  return quoted + "\"";
}

Json verbatim_yaml(const std::string& yaml) { return Json::binary({yaml.begin(), yaml.end()}); }

}  // namespace viva
