#include "judge/script_judge.hpp"

#include "judge/endings.hpp"
#include "judge/mismatch.hpp"
#include "judge/reply_match.hpp"

namespace viva {
namespace {

std::optional<Mismatch> first_mismatch(const Case& script_case, const Transcript& transcript, std::size_t turn) {
  const std::size_t move = transcript.turns[turn].move;
  const std::string& reply = transcript.turns[turn].reply;
  const bool last_prompt = move + 1 == script_case.script.size() && script_case.end.kind == ExpectedEnd::Kind::waits;
  for (const Pattern& expected : script_case.script[move].expected) {
    auto difference = compare_reply(expected, reply, script_case.comparison);
    // A YAML block ends with a line break, which the prompt on its last line does not have.
    if (difference && last_prompt && !compare_reply(expected, reply + "\n", script_case.comparison)) continue;
    if (difference) return Mismatch{.turn = turn, .expected = expected, .difference = std::move(*difference)};
  }
  return std::nullopt;
}

std::optional<Verdict> judge_turn(const Case& script_case, const Transcript& transcript, std::size_t turn) {
  std::optional<Verdict> wrong_end;
  if (turn + 1 == transcript.turns.size()) {
    if (auto mishap = judge_mishap(transcript, script_case.end, script_case.limits)) return mishap;
    wrong_end = judge_end(transcript, script_case.end, script_case.script.size() - 1 - transcript.turns[turn].move);
  }
  const auto mismatch = first_mismatch(script_case, transcript, turn);
  if (!mismatch) return wrong_end;
  Verdict verdict = explain_mismatch(*mismatch, transcript, script_case.comparison);
  // Output is bound to differ when a program stops or goes on against the script, and then that is the news.
  const bool end_explains_it =
      wrong_end && wrong_end->reason != Reason::exit_status && verdict.reason != Reason::accepted_bad_input;
  if (!end_explains_it) return verdict;
  wrong_end->difference = mismatch->difference;
  if (verdict.reason == Reason::refused_good_input) wrong_end->message += " It asked the same question again.";
  return wrong_end;
}

}  // namespace

Verdict judge_script(const Case& script_case, Transcript transcript) {
  Verdict verdict;
  for (std::size_t turn = 0; turn < transcript.turns.size(); ++turn) {
    if (auto fault = judge_turn(script_case, transcript, turn)) {
      verdict = std::move(*fault);
      verdict.turn = turn;
      break;
    }
  }
  verdict.transcript = std::move(transcript);
  return verdict;
}

bool worth_continuing(const Case& script_case, const Transcript& so_far) {
  const auto mismatch = first_mismatch(script_case, so_far, so_far.turns.size() - 1);
  // A missing line may be stuck in a buffer, and turn up later.
  return !mismatch || !mismatch->difference.actual;
}

}  // namespace viva
