#include <algorithm>
#include <concepts>
#include <span>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/judge/excuses.hpp"
#include "marking/judge/judge.hpp"
#include "marking/judge/reply_checks.hpp"
#include "marking/judge/reply_match.hpp"
#include "marking/judge/task_length.hpp"
#include "marking/judge/turn_taking.hpp"

namespace viva {
namespace {

class ScriptJudge {
 public:
  ScriptJudge(const Dialogue& dialogue, const Transcript& transcript, const Task& task, const Phrasing& phrasing)
      : dialogue_(dialogue),
        script_(dialogue.script),
        transcript_(transcript),
        phrasing_(phrasing),
        task_(task),
        inputs_left_(static_cast<std::size_t>(std::ranges::count_if(
            std::span(script_).subspan(task_.exchanges.back().step + 1), &Step::must_be_typed))) {}

  std::optional<Finding> first_fault() {
    const auto exchanges = exchanges_by_step(script_, task_);
    for (std::size_t step = 0; step < script_.size(); ++step) {
      if (auto fault = exchanges[step] != nullptr ? fault_in(step, *exchanges[step]) : std::nullopt)
        return exchanges[step] == &task_.exchanges.back() ? in_view_of_the_end(std::move(*fault)) : fault;
    }
    const bool end_is_free = dialogue_.end.kind == ExpectedEnd::Kind::anything && inputs_left_ == 0;
    if (auto fault = end_is_free ? std::nullopt : mishap()) return fault;
    if (auto fault = wrong_end()) return fault;
    if (auto fault = wrong_file()) return fault;
    return doubt_;
  }

  /// Keeps the earliest doubt for the end, so that it hides no later fault.
  std::nullopt_t put_aside(std::optional<Finding> doubt) {
    if (doubt && (!doubt_ || doubt->turn < doubt_->turn)) doubt_ = std::move(doubt);
    return std::nullopt;
  }

 private:
  std::optional<Finding> fault_in(std::size_t step, const Exchange& exchange) {
    if (script_[step].is<Finish>()) return judge_finish(script_, step, task_, transcript_, phrasing_);
    for (const Check& each : script_[step].checks) {
      auto fault = std::visit([&](const auto& wanted) { return check(wanted, step, exchange); }, each);
      if (fault && !std::holds_alternative<TakeTurns>(each)) fault->turn = exchange.turn;
      if (fault) return fault;
    }
    return std::nullopt;
  }

  std::optional<Finding> check(const Pattern& expected, std::size_t step, const Exchange& exchange) const {
    const auto difference = reply_difference(dialogue_, step, expected, exchange.reply);
    if (!difference) return std::nullopt;
    return explain_mismatch({exchange.turn, expected, *difference}, transcript_, dialogue_.comparison,
                            phrasing_.vocabulary);
  }

  std::optional<Finding> check(const Mention& mention, std::size_t /*step*/, const Exchange& exchange) const {
    return judge_mention(mention, exchange.reply, dialogue_.comparison, phrasing_);
  }

  template <typename Saying>
    requires std::same_as<Saying, Says> || std::same_as<Saying, NeverSays> || std::same_as<Saying, Numbers>
  std::optional<Finding> check(const Saying& saying, std::size_t /*step*/, const Exchange& exchange) {
    auto fault = judge_saying(saying, exchange.reply, dialogue_.comparison, phrasing_);
    if (!fault || costs_points(*fault)) return fault;
    fault->turn = exchange.turn;
    return put_aside(std::move(fault));
  }

  std::optional<Finding> check(const LastNumbers& last, std::size_t /*step*/, const Exchange& exchange) {
    auto fault = judge_saying(last, exchange.reply, dialogue_.comparison, phrasing_);
    const bool asks_on = exchange.turn + 1 < transcript_.turns.size() || is_waiting(transcript_.ending);
    const std::string before_the_question = exchange.reply.substr(0, trim_end(exchange.reply).rfind('\n') + 1);
    if (fault && asks_on && !judge_saying(last, before_the_question, dialogue_.comparison, phrasing_))
      fault->kind = FindingKind::number_in_the_question;
    if (!fault || costs_points(*fault)) return fault;
    fault->turn = exchange.turn;
    return put_aside(std::move(fault));
  }

  std::optional<Finding> check(const Means& means, std::size_t step, const Exchange& exchange) const {
    const std::optional<Phrasing> moved = with_whoever_begins_first(phrasing_, dialogue_, task_.exchanges);
    const Phrasing& phrasing = moved ? *moved : phrasing_;
    ReplyContext context{.is_the_last = task_.finished && &exchange == &task_.exchanges.back()};
    for (const Exchange* earlier = task_.exchanges.data(); earlier != &exchange; ++earlier)
      add_shapes(earlier->reply, context.routine_lines);
    if (transcript_.left_task) context.routine_lines.insert(shape_of(question_in(exchange.reply)));
    if (phrasing.turns == Phrasing::Turns::in_the_question && exchange.turn > 0) {
      // A program may spare the last one a move that leaves no choice.
      const auto* finish = script_[step - 1].as<Finish>();
      const bool skipped_a_move = finish != nullptr && !finish->lasts && exchange.step < step - 1;
      context.last_asked = {addressee((&exchange - 1)->reply, phrasing.vocabulary), !skipped_a_move};
    }
    return judge_meaning(means.meaning, exchange.reply, phrasing, context);
  }

  std::optional<Finding> check(const TakeTurns& turns, std::size_t step, const Exchange& /*exchange*/) const {
    if (inputs_left_ > 0) return std::nullopt;
    auto fault =
        judge_turn_taking(replies_taking_turns(script_, task_.exchanges, task_.finished, step), turns.order, phrasing_);
    const bool anyone_may_begin = turns.anyone_may_begin || dialogue_.is_tossed_for;
    return fault && fault->kind == FindingKind::other_begins && anyone_may_begin ? std::nullopt : fault;
  }

  std::optional<Finding> mishap() const { return judge_mishap(transcript_, dialogue_.end); }

  std::optional<Finding> wrong_end() const {
    auto finding = judge_end(transcript_, dialogue_.end, inputs_left_);
    const auto exchanges = exchanges_of(transcript_);
    if (finding && finding->kind == FindingKind::still_waiting &&
        (transcript_.left_task || asks_something_new(exchanges, exchanges.size() - 1, phrasing_))) {
      finding->kind = FindingKind::no_way_out;
    }
    return finding;
  }

  std::optional<Finding> wrong_file() const {
    const std::size_t turn = transcript_.turns.size() - 1;
    for (const auto& [name, expected] : dialogue_.writes) {
      const auto file = transcript_.files.find(name);
      if (file == transcript_.files.end())
        return Finding{.kind = FindingKind::file_not_written,
                       .turn = turn,
                       .expected = name,
                       .names = paths_in(transcript_.files)};
      if (auto fault = judge_file(expected, file->second, dialogue_.comparison)) {
        fault->turn = turn;
        fault->expected = name;
        return fault;
      }
    }
    return std::nullopt;
  }

  /// The last reply is bound to be wrong when the program crashed, stopped or went on against the script. That ending
  /// is then reported in place of the fault in the reply.
  Finding in_view_of_the_end(Finding fault) const {
    if (auto finding = mishap()) return *finding;
    auto finding = wrong_end();
    const bool fault_says_more = fault.kind == FindingKind::accepted_bad_input ||
                                 (reason_of(fault) != Reason::wrong_output && !fault.difference);
    if (!finding || fault_says_more ||
        (finding->kind != FindingKind::still_waiting && finding->kind != FindingKind::ended_early))
      return fault;
    finding->difference = fault.difference;
    if (fault.kind == FindingKind::refused_good_input && finding->kind == FindingKind::still_waiting)
      finding->kind = FindingKind::still_asking_the_same;
    return *finding;
  }

  const Dialogue& dialogue_;
  const Script& script_;
  const Transcript& transcript_;
  const Phrasing& phrasing_;
  const Task& task_;
  std::size_t inputs_left_;
  std::optional<Finding> doubt_;
};

}  // namespace

Finding judge_script(Dialogue dialogue, Transcript transcript, const Phrasing& phrasing) {
  const Task task = task_of(dialogue.script, transcript, phrasing);
  ScriptJudge judge(dialogue, transcript, task, phrasing);
  for (const auto excuse : {excuse_last_prompt, excuse_misread_letters})
    judge.put_aside(excuse(dialogue, transcript, task, phrasing));
  Finding finding = judge.first_fault().value_or(Finding{FindingKind::passed});
  finding.transcript = std::move(transcript);
  return finding;
}

bool worth_continuing(const Dialogue& dialogue, const Transcript& so_far) {
  const Turn& last = so_far.turns.back();
  const auto* expected = last.role == Turn::Role::task ? dialogue.script[last.step].check<Pattern>() : nullptr;
  const auto difference =
      expected != nullptr ? reply_difference(dialogue, last.step, *expected, last.reply) : std::nullopt;
  // A missing line may be stuck in a buffer, and turn up later.
  return !difference || !difference->actual;
}

}  // namespace viva
