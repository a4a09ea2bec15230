#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace viva {

/// One code point, or one byte that is not UTF-8.
struct Character {
  char32_t code = 0;
  std::size_t size = 1;
  bool valid = true;
};

enum class CharacterKind { letter, digit, space, punctuation, symbol, invisible };

/// `text` must not be empty.
Character first_character(std::string_view text);
CharacterKind kind_of(const Character& character);
std::string to_utf8(char32_t code);

std::optional<std::size_t> first_invalid_byte(std::string_view text);
/// Replaces each byte that is not UTF-8 with U+FFFD.
std::string to_valid_utf8(std::string_view text);
std::size_t character_count(std::string_view text);
/// Columns on a terminal.
std::size_t display_width(std::string_view text);
/// At most `bytes` bytes from the start, never ending inside a character.
std::string_view utf8_prefix(std::string_view text, std::size_t bytes);
/// At most `bytes` bytes from the end, never starting inside a character.
std::string_view utf8_suffix(std::string_view text, std::size_t bytes);
/// With each letter and its accents as one character, where Unicode has one. Invalid bytes stay as they are.
std::string composed(std::string_view text);
/// With one U+FFFD for each stretch outside ASCII: what is the same in whichever code page the text was read.
std::string only_its_ascii(std::string_view text);
/// Lower case and composed, for comparing words. Invalid bytes stay as they are.
std::string fold_case(std::string_view text);

/// Spaces that bring `text` to `width` columns.
std::string padding(std::string_view text, std::size_t width);

}  // namespace viva
