
#include <fmt/core.h>

#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "reporting/pages/html.hpp"

namespace viva {

std::set<std::size_t> marked_lines(const std::vector<CaseResult>& cases, const std::string& path) {
  std::set<std::size_t> lines;
  for (const CaseResult& each : cases) {
    const Place* where = each.verdict.where();
    if (where != nullptr && where->file == path) lines.insert(where->line);
  }
  return lines;
}

std::string marked_sources_html(const std::vector<CaseResult>& cases, const FileSet& sources, bool with_the_rest) {
  std::string html;
  for (const auto& [path, content] : sources) {
    const std::set<std::size_t> marked = marked_lines(cases, path);
    if (marked.empty() && !with_the_rest) continue;
    const std::string text = replace_all(decode_saved_text(content), "\t", "    ");
    std::string listing;
    std::size_t number = 0;
    for (const std::string_view line : split(trim_end(text), '\n')) {
      listing += fmt::format("<span{}>{}\n</span>", marked.contains(++number) ? " class=\"blamed\"" : "",
                             html_text(trim_end(line)));
    }
    html += fmt::format(
        "<details class=\"row\" open><summary class=\"line\"><samp class=\"name\">{}</samp></summary>"
        "<pre class=\"source\">{}</pre></details>\n",
        html_text(path), listing);
  }
  return html;
}

}  // namespace viva
