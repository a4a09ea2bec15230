#include <algorithm>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/judge/exchanges.hpp"
#include "marking/judge/line_match.hpp"
#include "marking/judge/reply_match.hpp"

namespace viva {
namespace {

/// The lines of expected text that say something.
std::vector<Pattern::Line> telling_lines(const Pattern& pattern) {
  std::vector<Pattern::Line> lines = pattern.lines;
  std::erase_if(lines, [](const Pattern::Line& line) { return line.any_lines || trim(to_string(line)).empty(); });
  return lines;
}

bool is_printed_later(const Mismatch& mismatch, const Transcript& transcript) {
  std::string later;
  for (std::size_t turn = mismatch.turn + 1; turn < transcript.turns.size(); ++turn)
    later += transcript.turns[turn].reply;
  const std::string missing = normalised(mismatch.difference.expected.value_or(""), Match::text);
  const auto lines = shown_lines(later);
  return !missing.empty() && !lines.empty() && lines.front().starts_with(missing);
}

std::optional<FindingKind> explain_by_question(const Mismatch& mismatch, const Transcript& transcript,
                                               const Comparison& comparison, const Vocabulary& vocabulary) {
  const Turn& turn = transcript.turns[mismatch.turn];
  const auto expected = telling_lines(mismatch.expected);
  if (turn.kind != Turn::Kind::line || expected.empty()) return std::nullopt;
  const std::string asked = question_in(transcript.turns[mismatch.turn - 1].reply);
  const std::string asks = question_in(turn.reply);
  if (asked.empty() || asks.empty()) return std::nullopt;

  const Comparison loosely{std::max(comparison.match, Match::text), comparison.tolerance};
  const bool should_ask_again = LineMatcher(expected.back(), loosely).matches(asked);
  const bool ended = mismatch.turn + 1 == transcript.turns.size() && !is_waiting(transcript.ending);
  const bool asks_again = asks == asked && !ended;
  if (asks_again && !should_ask_again) {
    // With any other expected line in the reply, the input was taken and only the question is wrong.
    const auto lines = shown_lines(turn.reply);
    const bool went_on = std::any_of(expected.begin(), expected.end() - 1, [&](const Pattern::Line& line) {
      return std::ranges::any_of(lines,
                                 [&](const std::string& got) { return LineMatcher(line, loosely).matches(got); });
    });
    if (went_on || (lines.size() > 1 && !sounds_like_a_complaint(turn.reply, vocabulary))) return std::nullopt;
    return FindingKind::refused_good_input;
  }
  // A loop asks the same question after a good input too, but then it has something else to say first.
  const bool was_bad_input =
      should_ask_again && (expected.size() == 1 || sounds_like_a_complaint(to_string(mismatch.expected), vocabulary));
  if (!was_bad_input || asks_again || sounds_like_a_complaint(turn.reply, vocabulary)) return std::nullopt;
  const std::string& before = transcript.turns[mismatch.turn - 1].reply;
  const bool just_a_question =
      shown_lines(turn.reply).size() == 1 && shown_lines(before).size() > 1 && shape_of(asks) == shape_of(asked);
  if (just_a_question ||
      (only_the_question_changed(before, turn.reply) && std::ranges::count(vocabulary.no_ops, turn.input) == 0))
    return FindingKind::moved_on_after_refusal;
  // The same question with a small change of spelling still counts as asking again.
  if (!ended && shown_lines(turn.reply).size() <= expected.size() && words_of(asks).size() > 2 &&
      !nearest_spelling(asks, {asked}).empty()) {
    return std::nullopt;
  }
  return FindingKind::accepted_bad_input;
}

}  // namespace

Finding explain_mismatch(const Mismatch& mismatch, const Transcript& transcript, const Comparison& comparison,
                         const Vocabulary& vocabulary) {
  const bool asked_for_input = mismatch.turn + 1 < transcript.turns.size() || is_waiting(transcript.ending);
  const bool is_missing = !mismatch.difference.actual;
  const FindingKind plainly = is_missing && asked_for_input ? FindingKind::line_not_shown : FindingKind::wrong_reply;
  return {.kind = is_missing && is_printed_later(mismatch, transcript)
                      ? FindingKind::line_held_back
                      : explain_by_question(mismatch, transcript, comparison, vocabulary).value_or(plainly),
          .turn = mismatch.turn,
          .input = transcript.turns[mismatch.turn].input,
          .difference = mismatch.difference};
}

}  // namespace viva
