#include <algorithm>
#include <optional>
#include <set>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/examine/calibrate.hpp"
#include "marking/judge/judge.hpp"

namespace viva {
namespace {

bool is_a_number(const std::string& answer) { return parse_number(answer).has_value(); }

struct QuitAnswers {
  /// The quit rules' answers, and then those that only the question offers.
  std::vector<std::string> all;
  /// This many, which come first, are both in a rule and in the question.
  std::size_t in_the_question = 0;
};

QuitAnswers answers_to_try(const Transcript& over, const Asides& asides) {
  std::vector<std::string> answers;
  for (const AsideRule& rule : asides.rules) {
    if (rule.kind == AsideRule::Kind::quit) answers.insert(answers.end(), rule.answers.begin(), rule.answers.end());
  }
  const auto lines = shown_lines(over.turns.back().reply);
  const auto menu_lines = static_cast<std::ptrdiff_t>(std::min(lines.size(), lines_of_a_closing_menu));
  const Phrase question = words_of(join({lines.end() - menu_lines, lines.end()}, " "));
  const auto others = std::ranges::stable_partition(
      answers, [&](const std::string& answer) { return std::ranges::count(question, answer) > 0; });
  const std::size_t in_the_question = answers.size() - others.size();
  for (auto& offered : offered_answers(over)) {
    if (std::ranges::count(answers, offered) == 0) answers.push_back(std::move(offered));
  }
  return {std::move(answers), in_the_question};
}

/// A single answer that did not end the program cleanly.
struct FailedAnswer {
  std::string answer;
  bool is_in_the_question = false;
  /// The error, which is "" for a signal. Absent when the program did not crash.
  std::optional<std::string> crash;
};

/// Where no answer ends the program cleanly: the one that shows it to crash on its way out, or none.
std::vector<std::string> way_out_through_a_crash(const std::vector<std::string>& answers,
                                                 const std::vector<FailedAnswer>& failed) {
  // The same crash after words and numbers alike is not the answer's doing.
  const bool has_both = std::ranges::any_of(answers, is_a_number) && !std::ranges::all_of(answers, is_a_number);
  const auto crashes_alike = [&](const FailedAnswer& each) { return each.crash && each.crash == failed.front().crash; };
  if (has_both && std::ranges::all_of(failed, crashes_alike)) return {answers.front()};

  std::vector<std::string> numbers;
  std::vector<std::string> words;
  for (const FailedAnswer& each : failed) {
    if (each.crash && each.is_in_the_question) (is_a_number(each.answer) ? numbers : words).push_back(each.answer);
  }
  if (numbers.size() == 1) return numbers;
  // Of several numbers in a menu, there is no telling which means to quit.
  if (numbers.empty() && !words.empty()) return {words.front()};
  return {};
}

}  // namespace

/// Tries each answer, and each pair where the first only leads to another question.
std::vector<std::string> find_way_out(const Dialogue& warm_up, const Transcript& over, const Profile& profile,
                                      Runner& runner) {
  constexpr std::size_t most_launches = 60;
  const QuitAnswers answers = answers_to_try(over, profile.route->asides);
  std::vector<std::vector<std::string>> attempts;
  attempts.reserve(answers.all.size());
  for (const auto& answer : answers.all) attempts.push_back({answer});
  const auto quit_with = [&](const std::vector<std::string>& attempt) {
    return play_along(warm_up, profile, runner, {.quit = attempt});
  };

  std::set<std::string> questions = profile.route->closing_questions;
  std::size_t time_outs = 0;
  std::vector<FailedAnswer> failed;
  for (std::size_t i = 0; i < std::min(attempts.size(), most_launches) && time_outs < most_time_outs; ++i) {
    const std::vector<std::string> attempt = attempts[i];
    const Transcript transcript = quit_with(attempt);
    const auto mishap = judge_mishap(transcript);
    if (is_exit(transcript.ending) && !mishap) return attempt;
    if (mishap && reason_of(*mishap) == Reason::time_limit) ++time_outs;
    if (attempt.size() > 1) continue;

    FailedAnswer& tried = failed.emplace_back(FailedAnswer{attempt.front(), i < answers.in_the_question});
    if (mishap && reason_of(*mishap) == Reason::crashed) tried.crash = mishap->actual;
    // A program that wants a number dies of any word. One that survives nonsense has understood this word.
    if (tried.crash && tried.is_in_the_question && !is_a_number(tried.answer) && !judge_mishap(quit_with({"zzz"})))
      return attempt;
    if (!is_waiting(transcript.ending) || !questions.insert(current_question(transcript)).second) continue;
    attempts.push_back({tried.answer, ""});
    for (const auto& answer : answers.all) attempts.push_back({tried.answer, answer});
  }
  return way_out_through_a_crash(answers.all, failed);
}

}  // namespace viva
