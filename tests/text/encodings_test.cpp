#include "text/encodings.hpp"

#include <gtest/gtest.h>

#include "support/command.hpp"
#include "text/utf8.hpp"

namespace viva::test {
namespace {

TEST(Encodings, CodePagesAgreeWithPython) {
  std::string bytes;
  for (int byte = 1; byte < 256; ++byte) bytes += static_cast<char>(byte);
  for (const auto& [page, name] : {std::pair{CodePage::windows_1252, "cp1252"}, {CodePage::dos_850, "cp850"}}) {
    EXPECT_EQ(from_code_page(bytes, page), python_says("sys.stdout.buffer.write(sys.stdin.buffer.read().decode('" +
                                                           std::string(name) + "', 'replace').encode())",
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

}  // namespace
}  // namespace viva::test
