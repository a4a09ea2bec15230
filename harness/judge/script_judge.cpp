#include "judge/script_judge.hpp"

#include <algorithm>

#include "judge/endings.hpp"
#include "judge/mismatch.hpp"
#include "judge/reply_checks.hpp"
#include "judge/reply_match.hpp"
#include "judge/task_length.hpp"
#include "judge/turn_taking.hpp"

namespace viva {
namespace {

std::optional<Mismatch> first_mismatch(const Case& script_case, std::size_t move, const Exchange& exchange) {
  const bool last_prompt = move + 1 == script_case.script.size() && script_case.end.kind == ExpectedEnd::Kind::waits;
  for (const Pattern& expected : script_case.script[move].expected) {
    auto difference = compare_reply(expected, exchange.reply, script_case.comparison);
    // A YAML block ends with a line break, which the prompt on its last line does not have.
    if (difference && last_prompt && !compare_reply(expected, exchange.reply + "\n", script_case.comparison)) continue;
    if (difference) return Mismatch{.turn = exchange.turn, .expected = expected, .difference = std::move(*difference)};
  }
  return std::nullopt;
}

bool must_be_typed(const Move& move) {
  return !move.if_asked && move.kind != Move::Kind::finish && move.kind != Move::Kind::look;
}

class ScriptJudge {
 public:
  ScriptJudge(const Case& script_case, const Transcript& transcript, const Idiom& idiom)
      : case_(script_case),
        script_(script_case.script),
        transcript_(transcript),
        idiom_(idiom),
        task_(task_of(script_, transcript, idiom)) {
    const auto last_move = static_cast<std::ptrdiff_t>(task_.exchanges.back().move);
    inputs_left_ =
        static_cast<std::size_t>(std::count_if(script_.begin() + last_move + 1, script_.end(), must_be_typed));
  }

  std::optional<Finding> first_fault() const {
    std::size_t latest = 0;
    for (std::size_t move = 0; move < script_.size(); ++move) {
      while (latest + 1 < task_.exchanges.size() && task_.exchanges[latest + 1].move <= move) ++latest;
      const bool at_the_end = latest + 1 == task_.exchanges.size();
      if (task_.exchanges[latest].move != move) {
        if (must_be_typed(script_[move])) break;
        if (script_[move].if_asked && at_the_end && task_.finished) continue;
      }
      if (auto fault = check(move, latest)) return at_the_end ? in_view_of_the_end(std::move(*fault)) : fault;
    }
    const bool end_is_free = case_.end.kind == ExpectedEnd::Kind::anything && inputs_left_ == 0;
    if (auto fault = end_is_free ? std::nullopt : mishap()) return fault;
    if (auto fault = wrong_end()) return fault;
    return at_turn(wrong_file(), transcript_.turns.size() - 1);
  }

 private:
  static std::optional<Finding> at_turn(std::optional<Finding> finding, std::size_t turn) {
    if (finding) finding->turn = turn;
    return finding;
  }

  std::optional<Finding> mishap() const { return judge_mishap(transcript_, case_.end, case_.limits); }

  std::optional<Finding> wrong_end() const {
    auto finding = judge_end(transcript_, case_.end, inputs_left_);
    const auto exchanges = exchanges_of(transcript_);
    if (finding && finding->kind == Found::still_waiting &&
        (transcript_.left_task || asks_something_new(exchanges, exchanges.size() - 1, idiom_))) {
      finding->kind = Found::no_way_out;
    }
    return finding;
  }

  std::optional<Finding> wrong_file() const {
    for (const auto& [name, expected] : case_.writes) {
      const auto file = transcript_.files.find(name);
      if (file == transcript_.files.end())
        return Finding{.kind = Found::file_not_written, .expected = name, .names = paths_in(transcript_.files)};
      if (auto difference = compare_reply(expected, file->second, case_.comparison))
        return Finding{.kind = Found::wrong_file, .expected = name, .difference = std::move(difference)};
    }
    return std::nullopt;
  }

  /// A reply is bound to be wrong when the program crashed, stopped or went on against the script. That is the news.
  Finding in_view_of_the_end(Finding fault) const {
    if (auto finding = mishap()) return *finding;
    auto finding = wrong_end();
    const bool fault_says_more =
        fault.kind == Found::accepted_bad_input || (reason_of(fault) != Reason::wrong_output && !fault.difference);
    if (!finding || fault_says_more || (finding->kind != Found::still_waiting && finding->kind != Found::ended_early))
      return fault;
    finding->difference = fault.difference;
    if (fault.kind == Found::refused_good_input && finding->kind == Found::still_waiting)
      finding->kind = Found::still_asking_the_same;
    return *finding;
  }

  std::optional<Finding> check(std::size_t index, std::size_t latest) const {
    const Move& move = script_[index];
    const Exchange& exchange = task_.exchanges[latest];
    if (move.kind == Move::Kind::finish) return judge_finish(script_, index, task_, transcript_, idiom_);
    if (const auto mismatch = first_mismatch(case_, index, exchange)) {
      return at_turn(explain_mismatch(*mismatch, transcript_, case_.comparison), exchange.turn);
    }
    for (const Mention& mention : move.mentions) {
      if (auto fault = judge_mention(mention, exchange.reply, case_.comparison, idiom_))
        return at_turn(fault, exchange.turn);
    }
    if (auto fault = move.means.empty() ? std::nullopt : judge_meaning(move.means, exchange.reply, idiom_))
      return at_turn(fault, exchange.turn);
    if (move.take_turns.empty() || inputs_left_ > 0) return std::nullopt;
    return judge_turn_taking(replies_taking_turns(script_, task_.exchanges, task_.finished, index), move.take_turns,
                             idiom_);
  }

  const Case& case_;
  const Script& script_;
  const Transcript& transcript_;
  const Idiom& idiom_;
  Task task_;
  std::size_t inputs_left_ = 0;
};

}  // namespace

Finding judge_script(const Case& script_case, Transcript transcript, const Idiom& idiom) {
  Finding finding = ScriptJudge(script_case, transcript, idiom).first_fault().value_or(Finding{Found::passed});
  finding.transcript = std::move(transcript);
  return finding;
}

bool worth_continuing(const Case& script_case, const Transcript& so_far) {
  const Turn& last = so_far.turns.back();
  if (last.role != Turn::Role::task) return true;
  const auto mismatch = first_mismatch(script_case, last.move, {last.move, so_far.turns.size() - 1, last.reply});
  // A missing line may be stuck in a buffer, and turn up later.
  return !mismatch || !mismatch->difference.actual;
}

}  // namespace viva
