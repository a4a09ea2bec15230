#pragma once

#include <string>
#include <string_view>

/// The forms in which people save text. ICU does the work, since iconv loads its tables from the machine's own C
/// library, which a statically linked Viva must not depend on.
namespace viva {

/// A saved text file as UTF-8 with LF line ends, whatever its BOM, line ends or UTF-16/32 form.
/// Bytes that fit no Unicode form come back unchanged, for `first_invalid_byte` to find.
std::string decode_saved_text(std::string_view bytes);
/// The reverse of decoding: `text` with the encoding, BOM and line ends of `saved`.
std::string encode_like(std::string text, std::string_view saved);
/// True for UTF-16 and UTF-32.
bool is_wide_text(std::string_view bytes);

/// A static Viva holds only the tables that packaging/icu_tables.txt lists.
enum class CodePage { windows_1252, dos_850 };
std::string from_code_page(std::string_view bytes, CodePage page);

}  // namespace viva
