#include "marking/judge/last_prompt.hpp"

#include <algorithm>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/judge/exchanges.hpp"

namespace viva {

bool ends_in_an_open_line(std::string_view reply) { return !shown_lines(reply.substr(reply.rfind('\n') + 1)).empty(); }

std::optional<LastPrompt> last_prompt_in(std::string_view reply, const Vocabulary& vocabulary) {
  auto lines = split(reply, '\n');
  std::string prompt;
  while (!lines.empty() && shape_of(prompt).empty()) {
    prompt = without_screen_codes(lines.back());
    lines.pop_back();
  }
  if (shape_of(prompt).empty() || std::ranges::any_of(prompt, is_digit)) return std::nullopt;
  while (!lines.empty() && shown_lines(lines.back()).empty()) lines.pop_back();
  LastPrompt found{.names_a_key = has_any_of(prompt, vocabulary.keys), .is_open = ends_in_an_open_line(reply)};
  for (const std::string_view line : lines) found.before.append(line).append("\n");
  return found;
}

}  // namespace viva
