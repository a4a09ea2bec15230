#include <fmt/core.h>

#include <algorithm>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "marking/judge/reply_match.hpp"

namespace viva {
namespace {

bool is_text(std::string_view bytes) {
  return !first_invalid_byte(bytes) &&
         std::ranges::none_of(bytes, [](char c) { return c >= 0 && c < ' ' && !is_space(c); });
}

std::string byte_at(std::string_view bytes, std::size_t offset) {
  return offset < bytes.size() ? fmt::format("0x{:02X}", static_cast<unsigned char>(bytes[offset])) : "";
}

}  // namespace

std::optional<Finding> judge_file(const ExpectedFile& expected, std::string_view written,
                                  const Comparison& comparison) {
  std::optional<Difference> difference;
  if (const auto* text = std::get_if<Pattern>(&expected)) {
    difference = compare_reply(*text, written, comparison);
  } else if (const auto& bytes = std::get<1>(expected); !bytes || bytes->content == written) {
    return std::nullopt;
  } else if (is_text(bytes->content)) {
    // An editor may have put a byte-order mark before the expected text.
    const auto plain = [&](std::string_view all) {
      return all.substr(comparison.match != Match::exact && all.starts_with("\uFEFF") ? 3 : 0);
    };
    difference = compare_literally(plain(bytes->content), plain(written), comparison);
  } else {
    const auto offset = static_cast<std::size_t>(std::ranges::mismatch(written, bytes->content).in1 - written.begin());
    return Finding{.kind = FindingKind::wrong_bytes,
                   .names = {byte_at(written, offset), byte_at(bytes->content, offset)},
                   .count = offset};
  }
  if (!difference) return std::nullopt;
  return Finding{.kind = FindingKind::wrong_file, .difference = std::move(difference)};
}

}  // namespace viva
