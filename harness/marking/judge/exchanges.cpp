#include "marking/judge/exchanges.hpp"

#include <algorithm>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"
#include "marking/judge/line_match.hpp"

namespace viva {

std::vector<Exchange> exchanges_of(const Transcript& transcript) {
  std::vector<Exchange> exchanges;
  for (std::size_t index = 0; index < transcript.turns.size(); ++index) {
    const Turn& turn = transcript.turns[index];
    if (turn.role == Turn::Role::task) exchanges.push_back({turn.step, index, turn.reply, turn.input});
    if (turn.role == Turn::Role::aside) exchanges.back().reply += "\n" + turn.reply;
  }
  return exchanges;
}

std::string Phrasing::without_masked_text(std::string_view reply) const {
  std::string text = composed(without_screen_codes(reply));
  for (const Regex& mask : masks) text = mask.replace_all(std::move(text), " ");
  return text;
}

std::vector<std::string> shown_lines(std::string_view reply) {
  std::vector<std::string> lines;
  const std::string plain = composed(without_screen_codes(reply));
  for (const std::string_view line : split(plain, '\n')) {
    if (!trim(line).empty()) lines.push_back(normalised(line, Match::text));
  }
  return lines;
}

std::string question_in(std::string_view reply) {
  const auto lines = shown_lines(reply);
  const auto worded =
      std::find_if(lines.rbegin(), lines.rend(), [](const std::string& line) { return !shape_of(line).empty(); });
  if (worded != lines.rend()) return *worded;
  return lines.empty() ? "" : lines.back();
}

void add_shapes(std::string_view reply, std::set<std::string>& shapes) {
  for (const auto& line : shown_lines(reply)) shapes.insert(shape_of(line));
}

bool has_any_of(std::string_view text, const std::vector<Phrase>& phrases) {
  const Phrase words = words_of(text);
  return std::ranges::any_of(phrases, [&](const Phrase& each) { return !std::ranges::search(words, each).empty(); });
}

bool sounds_like_a_complaint(std::string_view text, const Vocabulary& vocabulary) {
  return has_any_of(text, vocabulary.complaints);
}

bool only_the_question_changed(std::string_view before, std::string_view after) {
  const auto old_lines = shown_lines(before);
  const auto new_lines = shown_lines(after);
  if (old_lines.size() < 2 || new_lines.size() < 2) return false;
  return old_lines[old_lines.size() - 2] == new_lines[new_lines.size() - 2] && old_lines.back() != new_lines.back();
}

bool only_repeats(std::string_view before, std::string_view after) {
  const auto said = shown_lines(before);
  const std::set<std::string> old_lines(said.begin(), said.end());
  return std::ranges::all_of(shown_lines(after), [&](const std::string& line) { return old_lines.contains(line); });
}

}  // namespace viva
