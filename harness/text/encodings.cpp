#include "text/encodings.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <iterator>
#include <optional>

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace viva {
namespace {

using namespace std::string_view_literals;
namespace utf = boost::locale::utf;

/// The characters from byte 80 on. Where a table stops, its page goes on as Unicode does.
constexpr std::u16string_view upper_1252 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
constexpr std::u16string_view upper_850 =
    u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
    u"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";

struct WideForm {
  /// Bytes to a unit.
  std::size_t width;
  bool big_endian;

  std::size_t shift_of(std::size_t byte) const { return 8 * (big_endian ? width - 1 - byte : byte); }
};

std::optional<WideForm> wide_form_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return WideForm{4, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return WideForm{4, true};
  if (bytes.starts_with("\xFF\xFE")) return WideForm{2, false};
  if (bytes.starts_with("\xFE\xFF")) return WideForm{2, true};
  // Without a BOM, text that opens in ASCII shows its width by where the zero bytes fall.
  if (bytes.size() < 4) return std::nullopt;
  if (bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) return WideForm{2, false};
  if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0) return WideForm{2, true};
  return std::nullopt;
}

/// Converts up to the first sequence that is invalid, and marks that place with an invalid byte.
template <typename Unit>
std::string narrowed(std::string_view bytes, WideForm form) {
  std::basic_string<Unit> units(bytes.size() / form.width, 0);
  for (std::size_t at = 0; at < units.size() * form.width; ++at) {
    const char32_t byte = static_cast<unsigned char>(bytes[at]);
    units[at / form.width] |= static_cast<Unit>(byte << form.shift_of(at % form.width));
  }
  std::string text;
  for (auto next = units.cbegin(); next != units.cend();) {
    const utf::code_point code = utf::utf_traits<Unit>::decode(next, units.cend());
    if (code == utf::illegal || code == utf::incomplete) return text + '\xFF';
    text += to_utf8(code);
  }
  return bytes.size() % form.width == 0 ? text : text + '\xFF';
}

template <typename Unit>
std::string widened(std::string_view text, WideForm form) {
  std::basic_string<Unit> units;
  for (; !text.empty(); text.remove_prefix(first_character(text).size))
    utf::utf_traits<Unit>::encode(first_character(text).code, std::back_inserter(units));
  std::string bytes;
  for (const char32_t unit : units) {
    for (std::size_t byte = 0; byte < form.width; ++byte) bytes += static_cast<char>(unit >> form.shift_of(byte));
  }
  return bytes;
}

std::string as_utf8(std::string_view bytes) {
  const auto form = wide_form_of(bytes);
  if (!form) return std::string(bytes);
  return form->width == 2 ? narrowed<char16_t>(bytes, *form) : narrowed<char32_t>(bytes, *form);
}

}  // namespace

std::string decode_saved_text(std::string_view bytes) {
  std::string text = as_utf8(bytes);
  while (text.starts_with("\uFEFF")) text.erase(0, 3);
  if (!contains(text, "\r")) return text;
  text = replace_all(replace_all(text, "\r\r\n", "\n"), "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  return text;
}

std::string encode_like(std::string text, std::string_view saved) {
  const std::string sample = as_utf8(saved);
  if (contains(sample, "\r\n")) text = replace_all(text, "\n", "\r\n");
  if (sample.starts_with("\uFEFF")) text.insert(0, "\uFEFF");
  const auto form = wide_form_of(saved);
  if (!form) return text;
  return form->width == 2 ? widened<char16_t>(text, *form) : widened<char32_t>(text, *form);
}

bool is_wide_text(std::string_view bytes) { return wide_form_of(bytes).has_value(); }

std::string from_code_page(std::string_view bytes, CodePage page) {
  constexpr std::size_t ascii = 0x80;
  const std::u16string_view upper = page == CodePage::windows_1252 ? upper_1252 : upper_850;
  std::string text;
  for (const char each : bytes) {
    const auto byte = static_cast<unsigned char>(each);
    text += to_utf8(byte >= ascii && byte - ascii < upper.size() ? upper[byte - ascii] : byte);
  }
  return text;
}

}  // namespace viva
