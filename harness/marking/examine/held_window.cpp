#include "marking/examine/held_window.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/examine/route.hpp"
#include "marking/judge/excuses.hpp"
#include "marking/judge/judge.hpp"
#include "running/dialogue/play.hpp"

namespace viva {
namespace {

/// Programs read more than once to get past what an earlier read left behind.
constexpr std::size_t most_presses = 3;

/// The transcript without its last inputs, where those were typed only because the program went on reading, and got no
/// reply.
Transcript before_idle_inputs(Transcript transcript, const Script& script) {
  auto& turns = transcript.turns;
  const auto is_silent = [](const Turn& turn) { return shown_lines(turn.reply).empty(); };
  const auto last_telling = std::find_if_not(turns.rbegin(), turns.rend(), [&](const Turn& turn) {
    return turn.role == Turn::Role::task && !script[turn.step].must_be_typed() && is_silent(turn);
  });
  if (last_telling == turns.rbegin() || last_telling == turns.rend() || is_silent(*last_telling)) return transcript;
  turns.erase(last_telling.base(), turns.end());
  transcript.ending = Waiting{};
  transcript.left_task = false;
  return transcript;
}

/// Whether the verdict could turn on what its last wait is for.
bool last_wait_matters(const Dialogue& dialogue, const Transcript& waiting, bool took_idle_inputs) {
  const std::size_t step = exchanges_of(waiting).back().step;
  if (std::ranges::any_of(std::span(dialogue.script).subspan(step + 1), &Step::must_be_typed)) return false;
  if (dialogue.end.kind != ExpectedEnd::Kind::anything) return true;
  const auto has_text = [](const Step& each) { return each.check<Pattern>() != nullptr; };
  return took_idle_inputs || !dialogue.writes.empty() ||
         std::ranges::any_of(std::span(dialogue.script).subspan(step), has_text);
}

/// True when the last wait follows a real question: one that ends in '?', or that was asked and answered before. Such a
/// read is no held window, even if the program ignores the answer.
bool asks_in_earnest(const std::vector<Turn>& turns) {
  const std::string question = question_in(turns.back().reply);
  const bool is_open = ends_in_an_open_line(turns.back().reply);
  if (is_open && (question.ends_with('?') || question.ends_with("？"))) return true;
  // The last lines of a program that opens without a prompt are results.
  if (question.empty() || (!is_open && question_in(turns.front().reply).empty())) return false;
  const auto asked_it = [&](const Turn& asking, const Turn& answering) {
    const std::string earlier = question_in(asking.reply);
    return !answering.input.empty() && (is_open ? shape_of(earlier) == shape_of(question) : earlier == question);
  };
  return std::ranges::adjacent_find(turns, asked_it) != turns.end();
}

/// Plays it again, with the answer and then Enter for as long as it asks.
Transcript answered_with(const std::string& answer, Transcript waiting, Runner& runner) {
  const std::size_t step = waiting.turns.back().step;
  for (std::size_t press = 0; press < most_presses; ++press) {
    waiting.turns.push_back(
        {.kind = Turn::Kind::line, .role = Turn::Role::quit, .input = press == 0 ? answer : "", .step = step});
  }
  return replay(runner, waiting);
}

std::vector<std::string> lines_after(std::size_t turn, const Transcript& transcript) {
  std::string text;
  while (++turn < transcript.turns.size()) text += transcript.turns[turn].reply + "\n";
  return shown_lines(text);
}

/// What comes after a read may be the result that waited for it. Only a call for a key may be followed by a goodbye.
bool is_only_a_goodbye(const std::vector<std::string>& lines, const Transcript& waiting, const Vocabulary& vocabulary) {
  constexpr std::size_t most_lines = 2;
  const auto prompt = last_prompt_in(waiting.turns.back().reply, vocabulary);
  return lines.empty() || (prompt && prompt->names_a_key && lines.size() <= most_lines &&
                           std::ranges::none_of(join(lines, ""), is_digit));
}

/// What a program that really asks would take.
std::set<std::string> likely_answers(const Transcript& waiting, const Vocabulary& vocabulary) {
  std::set<std::string> answers(vocabulary.agreements.begin(), vocabulary.agreements.end());
  for (std::string& offered : offered_answers(waiting)) answers.insert(std::move(offered));
  answers.insert(waiting.turns.back().input);
  answers.erase("");
  return answers;
}

}  // namespace

Transcript past_a_held_window(const Dialogue& dialogue, Transcript played, const Vocabulary& vocabulary,
                              Runner& runner) {
  if (dialogue.end.kind == ExpectedEnd::Kind::waits) return played;
  const bool may_have_held =
      is_exit(played.ending) && !dialogue.script[exchanges_of(played).back().step].must_be_typed();
  if (!is_waiting(played.ending) && !may_have_held) return played;
  const Transcript waiting = before_idle_inputs(played, dialogue.script);
  const std::size_t last = waiting.turns.size() - 1;
  if (!is_waiting(waiting.ending) || !last_wait_matters(dialogue, waiting, last + 1 < played.turns.size()) ||
      asks_in_earnest(waiting.turns))
    return played;

  Transcript ended = answered_with("", waiting, runner);
  const std::vector<std::string> goodbye = lines_after(last, ended);
  if (ended.turns.size() <= last + 1 || !is_exit(ended.ending) || judge_mishap(ended, dialogue.end) ||
      !is_only_a_goodbye(goodbye, waiting, vocabulary))
    return played;
  for (const std::string& answer : likely_answers(waiting, vocabulary)) {
    const Transcript other = answered_with(answer, waiting, runner);
    if (other.turns.size() > ended.turns.size() || other.ending != ended.ending || other.files != ended.files ||
        lines_after(last, other) != goodbye)
      return played;
  }
  ended.held_after = last;
  return ended;
}

Transcript without_the_hold(Transcript transcript, const Vocabulary& vocabulary) {
  if (!transcript.held_after) return transcript;
  transcript.turns.resize(*transcript.held_after + 1);
  transcript.held_after.reset();
  // Only a line that names a key is dropped. Any other may be the result, which students must then print too.
  std::string& reply = transcript.turns.back().reply;
  if (auto prompt = last_prompt_in(reply, vocabulary); prompt && prompt->names_a_key) reply = std::move(prompt->before);
  return transcript;
}

Transcript as_typed_without_the_hold(Transcript typed, const Vocabulary& vocabulary, Runner& runner) {
  Dialogue dialogue{.script = {Step{}}};
  for (const Turn& turn : typed.turns) {
    if (turn.kind == Turn::Kind::line)
      dialogue.script.push_back({.action = Send{turn.input}, .if_asked = turn.input.empty()});
  }
  return without_the_hold(past_a_held_window(dialogue, std::move(typed), vocabulary, runner), vocabulary);
}

std::optional<std::string> question_that_held(const Transcript& run, const Vocabulary& vocabulary, Runner& runner) {
  if (run.left_task || run.held_after || std::ranges::count(run.turns, Turn::Kind::end_of_input, &Turn::kind) > 0)
    return std::nullopt;
  // The player may have taken the read for a question, so none of its inputs is known to have been needed.
  const Dialogue typed{.run = run.run,
                       .script = Script(run.turns.back().step + 1, Step{.if_asked = true}),
                       .end = {.kind = ExpectedEnd::Kind::any_status}};
  Transcript held = past_a_held_window(typed, run, vocabulary, runner);
  if (!held.held_after) return std::nullopt;
  held.turns.resize(*held.held_after + 1);
  const std::string question = current_question(held);
  const auto asks_it = [&](const Turn& turn) { return current_question({.turns = {turn}}) == question; };
  return std::ranges::count_if(held.turns, asks_it) == 1 ? std::optional(question) : std::nullopt;
}

}  // namespace viva
