#include "base/text/encodings.hpp"

#include <gtest/gtest.h>

#include "base/text/utf8.hpp"
#include "support/command.hpp"

namespace viva::test {
namespace {

TEST(Encodings, CodePagesAgreeWithPython) {
  std::string bytes;
  for (int byte = ' '; byte < 256; ++byte) bytes += static_cast<char>(byte);
  // Delete, and what Windows-1252 leaves undefined.
  std::erase_if(bytes,
                [](char byte) { return std::string_view("\x7F\x81\x8D\x8F\x90\x9D").find(byte) != std::string::npos; });
  for (const auto& [page, name] : {std::pair{CodePage::windows_1252, "cp1252"}, {CodePage::dos_850, "cp850"}}) {
    EXPECT_EQ(from_code_page(bytes, page), python_says("sys.stdout.buffer.write(sys.stdin.buffer.read().decode('" +
                                                           std::string(name) + "').encode())",
                                                       bytes));
  }
}

TEST(Encodings, WideFormsGoBothWaysAndADamagedOneIsMarked) {
  for (const std::string form : {"utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"}) {
    const std::string saved = python_says(
        "sys.stdout.buffer.write(sys.stdin.buffer.read().decode().encode('" + form + "'))", "\uFEFFé😀\r\nx");
    EXPECT_EQ(decode_saved_text(saved), "é😀\nx");
    EXPECT_EQ(encode_like("é😀\nx", saved), saved);
    EXPECT_EQ(first_invalid_byte(decode_saved_text(saved.substr(0, saved.size() - 1))), 7U);
  }
  EXPECT_EQ(decode_saved_text(std::string("\xFF\xFE\x61\0\x3D\xD8\x61\0", 8)), "a\xFF");
}

TEST(Encodings, Utf16IsKnownWithoutAByteOrderMarkAndAStrayZeroIsNot) {
  using namespace std::string_literals;
  EXPECT_EQ(decode_saved_text("#\0 \0\x41\x04\r\0\n\0"s), "# с\n");
  EXPECT_EQ(decode_saved_text("\0i\0d\0\r\0\xE9"s), "id\né");
  for (const std::string& narrow : {"v\0iva: 1\n"s, "caf\xE9"s, "ab"s, ""s})
    EXPECT_EQ(decode_saved_text(narrow), narrow);
}

}  // namespace
}  // namespace viva::test
