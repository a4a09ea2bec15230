#include "reporting/terminal/style.hpp"

#include <fmt/core.h>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"

namespace viva {

std::string Style::paint(std::string_view code, std::string_view text) const {
  return coloured_ && !text.empty() ? fmt::format("\x1B[{}m{}\x1B[0m", code, text) : std::string(text);
}

std::string Style::painted(const Spans& spans) const {
  std::string text;
  for (const Span& span : spans) {
    if (span.kind == Span::Kind::plain) text += span.text;
    if (span.kind == Span::Kind::faint) text += faint(span.text);
    if (span.kind == Span::Kind::typed) text += paint("1;36", span.text);
    if (span.kind == Span::Kind::wanted) text += good(span.text);
    if (span.kind == Span::Kind::unwanted) text += bad(span.text);
  }
  return text;
}

std::string wrapped(std::string_view label, std::string_view text) {
  constexpr std::size_t width = 100;
  const std::string indent(display_width(label), ' ');
  std::string lines;
  for (const std::string_view paragraph : split(text, '\n')) {
    std::string line(lines.empty() ? label : indent);
    bool fresh = true;
    for (const std::string_view word : split(paragraph, ' ')) {
      if (!fresh && display_width(line) + display_width(word) >= width) {
        lines += line + "\n";
        line = indent;
        fresh = true;
      }
      line.append(fresh ? "" : " ").append(word);
      fresh = false;
    }
    lines += line + "\n";
  }
  return lines;
}

std::string remarks_text(const Remarks& remarks) {
  std::string text;
  for (const auto& [sentence, students] : remarks)
    text += "\n" + wrapped("", visible(sentence)) + wrapped("    ", visible(join(students, "; ")));
  return text;
}

}  // namespace viva
