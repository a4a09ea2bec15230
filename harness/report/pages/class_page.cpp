#include <fmt/core.h>

#include "report/pages/assets.hpp"
#include "report/pages/class_data.hpp"
#include "report/pages/html.hpp"
#include "report/pages/pages.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

using Write = std::function<void(const std::string&, const std::string&)>;

/// ASCII, so that it reads the same in whatever encoding a browser takes a script to have.
std::string compact(const Json& json) { return json.dump(-1, ' ', true, Json::error_handler_t::replace); }

/// A page opened from a folder may not fetch files, but it may load scripts. Gives each student's chunk.
std::vector<std::size_t> write_details(const Result& result, const Write& write) {
  constexpr std::size_t most_students = 50;
  constexpr std::size_t enough_bytes = 2'000'000;
  std::vector<std::size_t> chunk_of;
  for (std::size_t chunk = 0; chunk_of.size() < result.submissions.size(); ++chunk) {
    const std::size_t end = std::min(result.submissions.size(), chunk_of.size() + most_students);
    std::string script;
    while (chunk_of.size() < end && script.size() < enough_bytes) {
      script += "receiveDetails(" + compact(student_details(result.submissions[chunk_of.size()])) + ");\n";
      chunk_of.push_back(chunk);
    }
    write(fmt::format("pages/students-{}.js", chunk), script);
  }
  return chunk_of;
}

}  // namespace

void write_class_page(const Result& result, const Marks& marks, const Write& write) {
  const auto& assets = page_assets();
  for (const auto& [name, content] : assets) {
    if (name.ends_with(".js")) write("pages/" + std::string(name), std::string(content));
  }
  const Json data = class_data(result, marks, write_details(result, write));
  // Without a '<', nothing in the data can end its element.
  const std::string body = fmt::format("<script type=\"application/json\" id=\"data\">{}</script>\n{}",
                                       replace_all(compact(data), "<", "\\u003c"), assets.at("class.html"));
  const std::string style = fmt::format("{}{}", assets.at("common.css"), assets.at("class.css"));
  write("index.html", html_document(result.lab_title + ": the class", style, "'self' file:", body));
}

}  // namespace viva
