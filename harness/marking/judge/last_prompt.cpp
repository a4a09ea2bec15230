
#include <algorithm>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/judge/excuses.hpp"
#include "marking/judge/reply_match.hpp"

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

std::optional<LastPrompt> held_prompt_of(const Exchange& exchange, const Transcript& transcript,
                                         const Vocabulary& vocabulary) {
  return transcript.held_after == exchange.turn ? last_prompt_in(exchange.reply, vocabulary) : std::nullopt;
}

std::optional<Finding> excuse_last_prompt(Dialogue& dialogue, const Transcript& transcript, const Task& task,
                                          const Phrasing& phrasing) {
  std::optional<Finding> doubt;
  const auto exchanges = exchanges_by_step(dialogue.script, task);
  for (std::size_t step = 0; step < exchanges.size(); ++step) {
    const auto prompt =
        exchanges[step] != nullptr ? held_prompt_of(*exchanges[step], transcript, phrasing.vocabulary) : std::nullopt;
    std::erase_if(dialogue.script[step].checks, [&](const Check& check) {
      const auto* expected = std::get_if<Pattern>(&check);
      if (!prompt || expected == nullptr || compare_reply(*expected, prompt->before, dialogue.comparison)) return false;
      const auto difference = reply_difference(dialogue, step, *expected, exchanges[step]->reply);
      if (difference && !prompt->is_open && !prompt->names_a_key && !doubt)
        doubt = {.kind = FindingKind::last_line_unclear, .turn = exchanges[step]->turn, .difference = difference};
      return true;
    });
  }
  return doubt;
}

}  // namespace viva
