#include "marking/judge/task_length.hpp"

#include <algorithm>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/judge/meaning.hpp"

namespace viva {
namespace {

/// The first good input that the program seems to have turned down.
std::optional<std::size_t> first_turned_down(const Script& script, const std::vector<Exchange>& exchanges,
                                             const Phrasing& phrasing) {
  for (std::size_t i = 1; i < exchanges.size(); ++i) {
    if (script[exchanges[i].step].is<Refuse>()) continue;
    const auto is_new_complaint = [&](const std::string& line) {
      return !phrasing.usual_lines.empty() && !phrasing.usual_lines.contains(shape_of(line)) &&
             sounds_like_a_complaint(line, phrasing.vocabulary);
    };
    if (std::ranges::any_of(shown_lines(exchanges[i].reply), is_new_complaint)) return i;
    if (script[exchanges[i].step].is<Send>() && only_repeats(exchanges[i - 1].reply, exchanges[i].reply) &&
        exchanges[i - 1].reply != exchanges[i].reply) {
      return i;
    }
  }
  return std::nullopt;
}

}  // namespace

Task task_of(const Script& script, const Transcript& transcript, const Phrasing& phrasing) {
  Task task{exchanges_of(transcript), transcript.task_is_over()};
  auto& exchanges = task.exchanges;
  const auto by_finish = [&](std::size_t i) { return script[exchanges[i].step].is<Finish>(); };
  if (phrasing.vocabulary.meanings.empty() || !by_finish(exchanges.size() - 1)) return task;
  const auto announces = [&](std::size_t i) {
    const Reading reading = read_meaning(exchanges[i].reply, phrasing.vocabulary);
    return reading.is_definite() && reading.sure;
  };
  // Of a program that ended, only the last two replies are searched for the result, since a remark in mid-game can
  // sound like one too.
  std::size_t first = exchanges.size() - 2;
  if (task.finished && !read_meaning(exchanges.back().reply, phrasing.vocabulary).meanings.empty()) return task;
  while (!task.finished && by_finish(first)) --first;
  for (std::size_t i = std::max<std::size_t>(first, 1); i < exchanges.size(); ++i) {
    if (!announces(i)) continue;
    exchanges.resize(i + 1);
    task.finished = true;
  }
  return task;
}

bool asks_something_new(const std::vector<Exchange>& exchanges, std::size_t index, const Phrasing& phrasing) {
  const std::string shape = shape_of(question_in(exchanges[index].reply));
  if (phrasing.usual_lines.empty() || shape.empty()) return false;
  return !phrasing.usual_lines.contains(shape) &&
         std::none_of(exchanges.begin(), exchanges.begin() + static_cast<std::ptrdiff_t>(index),
                      [&](const Exchange& earlier) { return shape_of(question_in(earlier.reply)) == shape; });
}

std::optional<Finding> judge_finish(const Script& script, std::size_t step, const Task& task,
                                    const Transcript& transcript, const Phrasing& phrasing) {
  const auto& exchanges = task.exchanges;
  const auto typed = static_cast<std::size_t>(std::ranges::count(exchanges, step, &Exchange::step));
  const auto& [input, lasts] = *script[step].as<Finish>();
  if (task.finished && (!lasts || lasts->holds(static_cast<double>(typed)))) return std::nullopt;

  std::size_t shown = exchanges.size() - 1;
  const bool is_short = task.finished && static_cast<double>(typed) < lasts->least;
  // A program that is still at its first question has not stopped early. It never began.
  if (is_short && transcript.left_task && exchanges.size() > 1 &&
      only_repeats(exchanges[1].reply, exchanges.back().reply) &&
      question_in(exchanges[0].reply) == question_in(exchanges[1].reply)) {
    return Finding{.kind = FindingKind::refused_good_input, .turn = exchanges[1].turn, .input = exchanges[1].input};
  }
  if (is_short) {
    return Finding{.kind = FindingKind::task_too_short,
                   .turn = exchanges[shown].turn,
                   .count = static_cast<std::size_t>(lasts->least) - typed};
  }
  if (const auto refused = first_turned_down(script, exchanges, phrasing)) {
    const std::size_t turn = exchanges[*refused].turn;
    return Finding{.kind = FindingKind::refused_good_input, .turn = turn, .input = transcript.turns[turn].input};
  }
  if (lasts) shown -= typed - std::min(typed, static_cast<std::size_t>(lasts->most));
  const FindingKind kind = lasts ? FindingKind::task_too_long : FindingKind::task_never_ends;
  return Finding{.kind = asks_something_new(exchanges, shown, phrasing) ? FindingKind::unknown_question : kind,
                 .turn = exchanges[shown].turn,
                 .input = input,
                 .count = typed};
}

std::vector<const Exchange*> exchanges_by_step(const Script& script, const Task& task) {
  std::vector<const Exchange*> by_step(script.size());
  const Exchange* latest = task.exchanges.data();
  for (std::size_t step = 0; step < script.size(); ++step) {
    while (latest != &task.exchanges.back() && latest[1].step <= step) ++latest;
    if (latest->step != step && script[step].must_be_typed()) break;
    const bool is_left_out =
        latest->step != step && script[step].if_asked && latest == &task.exchanges.back() && task.finished;
    if (!is_left_out) by_step[step] = latest;
  }
  return by_step;
}

}  // namespace viva
