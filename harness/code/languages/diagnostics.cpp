#include "code/languages/diagnostics.hpp"

#include <map>
#include <optional>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/languages/language.hpp"

namespace viva {
namespace {

/// Interpreters give the place first, then quote it, and end with the message.
Words place_in(std::string_view line) {
  for (const Language* language : all_languages()) {
    if (Words place = language->place_of_an_error->groups(line); !place.empty()) return place;
  }
  return {};
}

}  // namespace

std::vector<Diagnostic> diagnostics_in(std::string_view output) {
  static const Regex compiled(R"((?:\./)?(\S.*?):(\d{1,9}):(?:(\d{1,9}):)? (?:fatal )?(error|warning): (.*))");
  static const Regex thrown(R"(\w*Error: .*)");
  std::vector<Diagnostic> found;
  std::optional<Diagnostic> place;
  for (const std::string_view line : split(output, '\n')) {
    if (const auto parts = compiled.groups(line); !parts.empty()) {
      found.push_back(
          {parts[0], std::stoul(parts[1]), parts[2].empty() ? 0 : std::stoul(parts[2]), parts[3] == "error", parts[4]});
    } else if (const auto where = place_in(line); !where.empty()) {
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

Diagnosis unknown_name(const std::string& name, const std::string& code, const Words& standard) {
  static const Regex word(R"(\b([A-Za-z_]\w*))");
  std::map<std::string, int> uses;
  for (const std::string& each : word.all_captures(code)) ++uses[each];
  for (const std::string& each : standard) ++uses[each];
  uses.erase(name);
  std::string best;
  for (const auto& [other, times] : uses) {
    // Short names are all alike.
    const bool is_near = ascii_lower(other) == ascii_lower(name) ||
                         (name.size() > 3 && other.size() > 3 && slips_between(name, other) == 1);
    if (is_near && (best.empty() || times > uses.at(best))) best = other;
  }
  return {.mistake = best.empty() ? Mistake::undeclared : Mistake::misspelt, .name = name, .value = best};
}

}  // namespace viva
