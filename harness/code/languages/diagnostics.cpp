#include "code/languages/diagnostics.hpp"

#include <optional>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"

namespace viva {

std::vector<Diagnostic> diagnostics_in(std::string_view output) {
  static const Regex compiled(R"((?:\./)?(\S.*?):(\d{1,9}):(?:(\d{1,9}):)? (?:fatal )?(error|warning): (.*))");
  // Interpreters give the place first, then quote it, and end with the message.
  static const Regex in_python(R"re(\s*File "(?:\./)?(.+)", line (\d{1,9}).*)re");
  static const Regex in_node(R"((?:file://)?(.+\.[cm]?js):(\d{1,9}))");
  static const Regex thrown(R"(\w*Error: .*)");
  std::vector<Diagnostic> found;
  std::optional<Diagnostic> place;
  for (const std::string_view line : split(output, '\n')) {
    if (const auto parts = compiled.groups(line); !parts.empty()) {
      found.push_back(
          {parts[0], std::stoul(parts[1]), parts[2].empty() ? 0 : std::stoul(parts[2]), parts[3] == "error", parts[4]});
    } else if (const auto where = (in_python.matches(line) ? in_python : in_node).groups(line); !where.empty()) {
      place = {.file = where[0], .line = std::stoul(where[1])};
    } else if (place && thrown.matches(line)) {
      place->message = line;
      found.push_back(*place);
      place.reset();
    }
  }
  return found;
}

std::string with_straight_quotes(std::string_view messages) {
  return replace_all(replace_all(messages, "‘", "'"), "’", "'");
}

std::size_t column_in_bytes(std::string_view line, std::size_t column) {
  std::size_t at = 0;
  for (std::size_t shown = 0; at < line.size() && shown + 1 < column; ++at)
    shown += line[at] == '\t' ? 8 - shown % 8 : 1;
  return at + 1;
}

}  // namespace viva
