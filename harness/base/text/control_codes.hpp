#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/text/utf8.hpp"

namespace viva {

/// Drops carriage returns and complete escape sequences (colour, cursor, title). Other control bytes stay.
std::string without_screen_codes(std::string_view text);

/// Text that is safe to print: everything unprintable but LF is spelled out, as in "⟨NUL⟩" or "⟨U+00A0⟩".
std::string visible(std::string_view text);
/// As `visible`, on one line and cut to about `bytes` bytes of the original.
std::string visible_line(std::string_view text, std::size_t bytes = 200);

/// "⟨NUL⟩", "⟨U+0430⟩", "⟨byte FF⟩".
std::string spelled_out(const Character& character);
/// For a sentence: "a space", "'x'", "a no-break space (U+00A0)".
std::string character_name(const Character& character);

}  // namespace viva
