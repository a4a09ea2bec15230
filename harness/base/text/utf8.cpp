#include "base/text/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "base/text/strings.hpp"

namespace viva {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

/// Composed, and changed as the further options say. Nothing for text that is not UTF-8.
std::optional<std::string> mapped(std::string_view text, int further_options) {
  utf8proc_uint8_t* bytes = nullptr;
  const auto options = static_cast<utf8proc_option_t>(further_options | UTF8PROC_COMPOSE | UTF8PROC_STABLE);
  const auto size = utf8proc_map(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &bytes, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
  return size < 0 ? std::nullopt : std::optional(std::string(bytes, bytes + size));
}

}  // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {.code = lead};
  utf8proc_int32_t code = 0;
  const auto size = utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &code);
  if (size <= 0) return {.code = lead, .valid = false};
  return {.code = static_cast<char32_t>(code), .size = static_cast<std::size_t>(size)};
}

CharacterKind kind_of(const Character& character) {
  if (!character.valid) return CharacterKind::invisible;
  if (character.code < 0x80 && is_space(static_cast<char>(character.code))) return CharacterKind::space;
  switch (utf8proc_category_string(static_cast<utf8proc_int32_t>(character.code))[0]) {
    case 'L':
    case 'M':
      return CharacterKind::letter;
    case 'N':
      return character.code < 0x80 ? CharacterKind::digit : CharacterKind::letter;
    case 'P':
      return CharacterKind::punctuation;
    case 'S':
      return CharacterKind::symbol;
    default:
      return CharacterKind::invisible;
  }
}

std::string to_utf8(char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  return {bytes.begin(), bytes.begin() + size};
}

std::optional<std::size_t> first_invalid_byte(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (static_cast<unsigned char>(text[at]) < 0x80) {
      ++at;
      continue;
    }
    const Character character = first_character(text.substr(at));
    if (!character.valid) return at;
    at += character.size;
  }
  return std::nullopt;
}

std::string to_valid_utf8(std::string_view text) {
  std::string valid;
  while (const auto at = first_invalid_byte(text)) {
    valid.append(text.substr(0, *at)).append("\uFFFD");
    text.remove_prefix(*at + 1);
  }
  return valid.append(text);
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(first_character(text).size);
  return count;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character character = first_character(text);
    width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(character.code)));
    text.remove_prefix(character.size);
  }
  return width;
}

std::string_view utf8_prefix(std::string_view text, std::size_t bytes) {
  for (int step = 0; step < 3 && bytes > 0 && bytes < text.size() && continues_character(text[bytes]); ++step) --bytes;
  return text.substr(0, bytes);
}

std::string_view utf8_suffix(std::string_view text, std::size_t bytes) {
  if (bytes >= text.size()) return text;
  text.remove_prefix(text.size() - bytes);
  for (int step = 0; step < 3 && !text.empty() && continues_character(text.front()); ++step) text.remove_prefix(1);
  return text;
}

std::string composed(std::string_view text) {
  if (std::ranges::all_of(text, is_ascii)) return std::string(text);
  std::string whole;
  while (!text.empty()) {
    const std::string_view valid = text.substr(0, first_invalid_byte(text).value_or(text.size()));
    whole.append(mapped(valid, 0).value_or(std::string(valid))).append(text.substr(valid.size(), 1));
    text.remove_prefix(std::min(valid.size() + 1, text.size()));
  }
  return whole;
}

std::string only_its_ascii(std::string_view text) {
  std::string kept;
  for (const char byte : composed(text)) {
    if (is_ascii(byte)) {
      kept += byte;
    } else if (kept.empty() || is_ascii(kept.back())) {
      kept += "\uFFFD";
    }
  }
  return kept;
}

std::string fold_case(std::string_view text) {
  const auto folded = std::ranges::all_of(text, is_ascii) ? std::nullopt : mapped(text, UTF8PROC_CASEFOLD);
  return folded ? *folded : ascii_lower(text);
}

std::string padding(std::string_view text, std::size_t width) {
  std::string spaces(width - std::min(width, display_width(text)), ' ');
  return spaces;
}

}  // namespace viva
