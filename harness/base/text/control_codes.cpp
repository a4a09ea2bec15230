#include "base/text/control_codes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text/strings.hpp"

namespace viva {
namespace {

constexpr char escape = '\x1B';

struct NamedCharacter {
  char32_t code;
  std::string_view symbol;
  std::string_view name;
};

constexpr std::array named_characters{
    NamedCharacter{0x00, "NUL", "a NUL character"},     NamedCharacter{0x07, "BEL", "a bell character"},
    NamedCharacter{0x08, "BS", "a backspace"},          NamedCharacter{0x09, "TAB", "a tab"},
    NamedCharacter{0x0A, "LF", "a line break"},         NamedCharacter{0x0D, "CR", "a carriage return"},
    NamedCharacter{0x1B, "ESC", "an escape character"}, NamedCharacter{0xA0, "U+00A0", "a no-break space"},
};

/// The length of the escape sequence that `text` opens with (ECMA-48), or 0 when it is malformed.
std::size_t sequence_length(std::string_view text) {
  if (text.size() < 2) return 0;
  std::size_t at = 1;
  const auto next_within = [&](char low, char high) { return at < text.size() && text[at] >= low && text[at] <= high; };
  if (text[1] == ']') {
    at = text.find_first_of("\a\x1B\n", 2);
    if (at == std::string_view::npos) return 0;
    if (text[at] == '\a') return at + 1;
    return text.substr(at).starts_with("\x1B\\") ? at + 2 : 0;
  }
  if (text[1] == '[') {
    for (at = 2; next_within(' ', '?');) ++at;
    return next_within('@', '~') ? at + 1 : 0;
  }
  while (next_within('(', '+')) ++at;
  return next_within('0', '~') ? at + 1 : 0;
}

}  // namespace

std::string without_screen_codes(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = text[at] == escape ? sequence_length(text.substr(at)) : 0;
    if (length == 0 && text[at] != '\r') plain += text[at];
    at += length == 0 ? 1 : length;
  }
  return plain;
}

std::string visible(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  while (!text.empty()) {
    const auto plain =
        std::ranges::find_if(text, [](char c) { return (c < ' ' || c > '~') && c != '\n'; }) - text.begin();
    shown += text.substr(0, static_cast<std::size_t>(plain));
    text.remove_prefix(static_cast<std::size_t>(plain));
    if (text.empty()) break;
    const Character character = first_character(text);
    const bool hidden = kind_of(character) == CharacterKind::invisible || text.front() == '\t' || text.front() == '\r';
    shown += hidden ? spelled_out(character) : std::string(text.substr(0, character.size));
    text.remove_prefix(character.size);
  }
  return shown;
}

std::string visible_line(std::string_view text, std::size_t bytes) {
  return replace_all(visible(utf8_prefix(text, bytes)), "\n", "⏎") + (text.size() > bytes ? "…" : "");
}

std::string spelled_out(const Character& character) {
  const auto code = static_cast<unsigned>(character.code);
  if (!character.valid) return fmt::format("⟨byte 0x{:02X}⟩", code);
  for (const auto& named : named_characters) {
    if (named.code == character.code) return fmt::format("⟨{}⟩", named.symbol);
  }
  return fmt::format("⟨U+{:04X}⟩", code);
}

std::string character_name(const Character& character) {
  const auto code = static_cast<unsigned>(character.code);
  if (!character.valid) return fmt::format("the byte 0x{:02X} (not UTF-8 text)", code);
  if (code == ' ') return "a space";
  for (const auto& named : named_characters) {
    if (named.code == character.code) return fmt::format("{} (U+{:04X})", named.name, code);
  }
  if (kind_of(character) == CharacterKind::invisible) return fmt::format("an invisible character (U+{:04X})", code);
  if (code < 0x80) return fmt::format("'{}'", static_cast<char>(code));
  return fmt::format("'{}' (U+{:04X})", to_utf8(character.code), code);
}

}  // namespace viva
