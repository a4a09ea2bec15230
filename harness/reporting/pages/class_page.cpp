#include <fmt/core.h>

#include "base/system/embedded.hpp"
#include "base/text/strings.hpp"
#include "reporting/pages/class_data.hpp"
#include "reporting/pages/html.hpp"
#include "reporting/pages/pages.hpp"

namespace viva {

std::vector<std::string> ClassPageWriter::fixed_files() {
  std::vector<std::string> names{"index.html"};
  for (const auto& [name, content] : embedded_files()) {
    if (name.starts_with("pages/") && name.ends_with(".js")) names.emplace_back(name);
  }
  return names;
}

ClassPageWriter::Details ClassPageWriter::details_of(const SubmissionResult& submission) {
  // A page opened from a folder may not fetch files, but it may load scripts. ASCII reads the same in any encoding.
  return {"receiveDetails(" + to_line(student_details(submission)) + ");\n", digest_of_code(submission.sources)};
}

void ClassPageWriter::add_details(const Details& details) {
  constexpr std::size_t most_students = 50;
  constexpr std::size_t enough_bytes = 2'000'000;
  chunk_ += details.script;
  code_digests_.push_back(details.code_digest);
  chunk_of_.push_back(chunks_written_);
  if (++students_in_chunk_ == most_students || chunk_.size() >= enough_bytes) write_chunk();
}

void ClassPageWriter::write_chunk() {
  write_(fmt::format("pages/students-{}.js", chunks_written_++), chunk_);
  chunk_.clear();
  students_in_chunk_ = 0;
}

void ClassPageWriter::finish(const Result& result, const MarkingTerms& terms) {
  if (!chunk_.empty()) write_chunk();
  for (const std::string& name : fixed_files()) {
    if (name.ends_with(".js")) write_(name, embedded(name));
  }
  const Json data = class_data(result, terms, chunk_of_, code_digests_);
  // Without a '<', nothing in the data can end its element.
  const std::string body = fmt::format("<script type=\"application/json\" id=\"data\">{}</script>\n{}",
                                       replace_all(to_line(data), "<", "\\u003c"), embedded("pages/class.html"));
  const std::string style = embedded("pages/common.css") + embedded("pages/class.css");
  write_("index.html", html_document(result.lab_title + ": the class", style, "'self' file:", body));
}

}  // namespace viva
