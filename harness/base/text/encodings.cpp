// The only file that knows ICU.
#include "base/text/encodings.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <span>
#include <stdexcept>

#include "base/text/strings.hpp"

namespace viva {
namespace {

/// ICU counts in 32 bits.
int32_t icu_length(std::size_t length) {
  if (length > INT32_MAX / 4) throw std::length_error("the text is too long to be converted");
  return static_cast<int32_t>(length);
}

void require_icu_success(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("cannot convert text: ") + u_errorName(status));
}

// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): each call is given the length too.

/// The name of the form of UTF-16 or UTF-32 that ICU finds in the first bytes, or null.
const char* wide_form_of(std::string_view bytes) {
  // ICU gives this to two characters of UTF-16 without a BOM, and less to text with one stray zero byte.
  constexpr int32_t sure_enough = 30;
  const std::string_view start = bytes.substr(0, 32);
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), start.data(), icu_length(start.size()), &status);
  int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
    const char* name = ucsdet_getName(match, &status);
    if (std::string_view(name).starts_with("UTF-") && ucsdet_getConfidence(match, &status) >= sure_enough)
      return std::string_view(name) == "UTF-8" ? nullptr : name;
  }
  return nullptr;
}

/// Converts up to the first sequence that is invalid, and marks that place with an invalid byte.
std::string converted_from(const char* encoding, std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  require_icu_success(status);
  std::u16string units(bytes.size(), 0);
  const int32_t count = ucnv_toUChars(converter.getAlias(), units.data(), icu_length(units.size()), bytes.data(),
                                      icu_length(bytes.size()), &status);
  std::string text;
  icu::UnicodeString(units.data(), count).toUTF8String(text);
  return U_FAILURE(status) != 0 ? text + '\xFF' : text;
}

std::string converted_to(const char* encoding, std::string_view text) {
  std::string bytes(4 * text.size(), 0);
  UErrorCode status = U_ZERO_ERROR;
  const int32_t size = ucnv_convert(encoding, "UTF-8", bytes.data(), 4 * icu_length(text.size()), text.data(),
                                    icu_length(text.size()), &status);
  require_icu_success(status);
  bytes.resize(static_cast<std::size_t>(size));
  return bytes;
}

// NOLINTEND(bugprone-suspicious-stringview-data-usage)

std::string as_utf8(std::string_view bytes) {
  const char* form = wide_form_of(bytes);
  return form != nullptr ? converted_from(form, bytes) : std::string(bytes);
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
  const char* form = wide_form_of(saved);
  return form != nullptr ? converted_to(form, text) : text;
}

bool is_wide_text(std::string_view bytes) { return wide_form_of(bytes) != nullptr; }

std::string from_code_page(std::string_view bytes, CodePage page) {
  return converted_from(page == CodePage::windows_1252 ? "windows-1252" : "cp850", bytes);
}

}  // namespace viva
