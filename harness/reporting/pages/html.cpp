#include "reporting/pages/html.hpp"

#include <fmt/core.h>

#include <array>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"

namespace viva {
namespace {

std::string escaped(std::string_view text) {
  std::string html;
  html.reserve(text.size());
  for (const char c : text) {
    switch (c) {
      case '&':
        html += "&amp;";
        break;
      case '<':
        html += "&lt;";
        break;
      case '>':
        html += "&gt;";
        break;
      case '"':
        html += "&quot;";
        break;
      default:
        html += c;
    }
  }
  return html;
}

}  // namespace

std::string html_text(std::string_view text) { return escaped(visible(replace_all(text, "\t", "    "))); }

std::string spans_html(const Spans& spans) {
  constexpr std::array classes{"", "faint", "typed", "wanted", "unwanted"};
  std::string html;
  for (const auto& [kind, text] : spans) {
    html +=
        kind == Span::Kind::plain || text.empty()
            ? escaped(text)
            : fmt::format(R"(<span class="{}">{}</span>)", classes.at(static_cast<std::size_t>(kind)), escaped(text));
  }
  return html;
}

std::string html_document(std::string_view title, std::string_view style, std::string_view scripts,
                          std::string_view body) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src {}; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{}</style>
</head>
<body>
{}</body>
</html>
)",
                     scripts, html_text(title), style, body);
}

}  // namespace viva
