#include "text/utf8.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "text/strings.hpp"

namespace viva {
namespace {

using namespace std::string_view_literals;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// Converts up to the first sequence that is invalid, and marks that place with an invalid byte.
std::string convert(std::string bytes, const char* from, const char* to) {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return bytes;
  std::string converted(bytes.size() * 4, '\0');
  char* in = bytes.data();
  char* out = converted.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = converted.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  converted.resize(converted.size() - out_left);
  if (in_left > 0) converted += '\xFF';
  return converted;
}

const char* wide_encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  // Without a BOM, text that opens in ASCII shows its width by where the zero bytes fall.
  if (bytes.size() < 4) return nullptr;
  if (bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) return "UTF-16LE";
  if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0) return "UTF-16BE";
  return nullptr;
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

std::string fold_case(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) return ascii_lower(text);
  utf8proc_uint8_t* folded = nullptr;
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE | UTF8PROC_STABLE);
  const auto size = utf8proc_map(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &folded, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(folded, std::free);
  return size < 0 ? ascii_lower(text) : std::string(folded, folded + size);
}

bool is_wide_text(std::string_view bytes) { return wide_encoding_of(bytes) != nullptr; }

std::string from_code_page(std::string_view bytes, const char* code_page) {
  std::array<std::string, 256> known;
  std::string text;
  for (const char byte : bytes) {
    std::string& character = known.at(static_cast<unsigned char>(byte));
    if (character.empty()) character = to_valid_utf8(convert(std::string(1, byte), code_page, "UTF-8"));
    text += character;
  }
  return text;
}

std::string encode_like(std::string text, std::string_view saved) {
  const char* encoding = wide_encoding_of(saved);
  const std::string sample = encoding != nullptr ? convert(std::string(saved), encoding, "UTF-8") : std::string(saved);
  if (contains(sample, "\r\n")) text = replace_all(text, "\n", "\r\n");
  if (sample.starts_with("\uFEFF")) text.insert(0, "\uFEFF");
  return encoding != nullptr ? convert(std::move(text), "UTF-8", encoding) : text;
}

std::string decode_saved_text(std::string_view bytes) {
  const char* encoding = wide_encoding_of(bytes);
  std::string text = encoding != nullptr ? convert(std::string(bytes), encoding, "UTF-8") : std::string(bytes);
  while (text.starts_with("\uFEFF")) text.erase(0, 3);
  text = replace_all(replace_all(text, "\r\r\n", "\n"), "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  return text;
}

}  // namespace viva
