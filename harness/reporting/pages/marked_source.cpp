
#include <fmt/core.h>

#include <algorithm>

#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "reporting/evidence/faults.hpp"
#include "reporting/evidence/student_view.hpp"
#include "reporting/pages/html.hpp"

namespace viva {

std::map<std::size_t, std::string> marked_lines(const std::vector<CaseResult>& cases, const std::string& path) {
  std::map<std::size_t, std::string> lines;
  // Only the trails that are shown: together, those of all cases would cover the whole program.
  for (const auto& fault : faults_among(cases)) {
    const Verdict& verdict = fault.front()->verdict;
    for (const Trail::Line& line : verdict.trail.ran) {
      if (line.place.file != path || verdict.is_a_misprint()) continue;
      lines.emplace(line.place.line, "ran");
      if (line.place == verdict.trail.printed_at) lines[line.place.line] = "printed";
    }
  }
  for (const CaseResult& each : cases) {
    const Place* where = each.verdict.where();
    if (where != nullptr && where->file == path) lines[where->line] = "blamed";
  }
  return lines;
}

std::string key_to_the_marks(const std::vector<CaseResult>& cases) {
  const auto has_a_mark = [](const CaseResult& each) {
    return each.verdict.where() != nullptr || !each.verdict.trail.ran.empty();
  };
  if (std::ranges::none_of(cases, has_a_mark)) return "";
  return R"(<p class="faint key"><span class="blamed">▸ the fault shows here</span> )"
         R"(<span class="printed">» printed what is wrong</span> <span class="ran">· ran on the way there</span></p>)";
}

std::string marked_sources_html(const std::vector<CaseResult>& cases, const FileSet& sources,
                                const std::vector<LineRemark>& remarks) {
  std::string html = sources.empty() ? "" : key_to_the_marks(cases);
  for (const auto& [path, content] : sources) {
    const auto marked = marked_lines(cases, path);
    const std::string text = replace_all(decode_saved_text(content), "\t", "    ");
    std::string listing;
    std::size_t number = 0;
    for (const std::string_view line : split(trim_end(text), '\n')) {
      const auto mark = marked.find(++number);
      listing += fmt::format("<span{}>{}\n</span>", mark != marked.end() ? " class=\"" + mark->second + "\"" : "",
                             html_text(trim_end(line)));
      for (const LineRemark& remark : remarks) {
        if (remark.line_in(path) == number)
          listing += R"(<ins class="remark">)" + html_text(words_for(remark)) + "</ins>";
      }
    }
    html += fmt::format(
        "<details class=\"row\" open><summary class=\"line\"><samp class=\"name\">{}</samp></summary>"
        "<pre class=\"source\">{}</pre></details>\n",
        html_text(path), listing);
  }
  return html;
}

}  // namespace viva
