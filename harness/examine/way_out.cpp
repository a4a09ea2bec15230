#include "examine/way_out.hpp"

#include <algorithm>

#include "judge/endings.hpp"
#include "text/strings.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

bool is_a_number(const std::string& answer) { return parse_number(answer).has_value(); }

/// The quit rules' answers, those that stand in the question first. Gives how many do.
std::size_t list_answers(const Transcript& over, const Asides& asides, std::vector<std::string>& answers) {
  constexpr std::ptrdiff_t lines_of_a_menu = 6;
  for (const AsideRule& rule : asides.rules) {
    if (rule.kind == AsideRule::Kind::quit) answers.insert(answers.end(), rule.answers.begin(), rule.answers.end());
  }
  const auto lines = shown_lines(over.turns.back().reply);
  const Phrase question =
      words_of(join({lines.end() - std::min(std::ssize(lines), lines_of_a_menu), lines.end()}, " "));
  const auto others = std::ranges::stable_partition(
      answers, [&](const std::string& answer) { return std::ranges::count(question, answer) > 0; });
  const std::size_t in_the_question = answers.size() - others.size();
  for (auto& offered : offered_answers(over)) {
    if (std::ranges::count(answers, offered) == 0) answers.push_back(std::move(offered));
  }
  return in_the_question;
}

}  // namespace

/// Tries each answer, and each pair where the first only leads to another question.
std::vector<std::string> find_way_out(const Dialogue& warm_up, const Transcript& over, const Profile& profile,
                                      Runner& runner) {
  constexpr std::size_t most_launches = 60;
  std::vector<std::string> answers;
  const std::size_t in_the_question = list_answers(over, profile.route->asides, answers);
  std::vector<std::vector<std::string>> attempts;
  attempts.reserve(answers.size());
  for (const auto& answer : answers) attempts.push_back({answer});
  const auto quit_with = [&](const std::vector<std::string>& attempt) {
    return play_along(warm_up, profile, runner, {.quit = attempt});
  };

  std::set<std::string> questions = profile.route->closing_questions;
  std::size_t time_outs = 0;
  std::set<std::string> first_outcomes;
  std::vector<std::string> crashing_words;
  std::vector<std::string> crashing_numbers;
  for (std::size_t i = 0; i < std::min(attempts.size(), most_launches) && time_outs < most_time_outs; ++i) {
    const std::vector<std::string> attempt = attempts[i];
    const Transcript transcript = quit_with(attempt);
    const auto mishap = judge_mishap(transcript);
    if (is_exit(transcript.ending) && !mishap) return attempt;
    if (attempt.size() == 1)
      first_outcomes.insert(mishap && reason_of(*mishap) == Reason::crashed ? "crash " + mishap->actual : "");
    if (mishap && i < in_the_question && reason_of(*mishap) == Reason::crashed) {
      // Unless it wants a number and so dies of any word, it understood this one.
      if (!is_a_number(attempt.front()) && !judge_mishap(quit_with({"zzz"}))) return attempt;
      (is_a_number(attempt.front()) ? crashing_numbers : crashing_words).push_back(attempt.front());
    }
    if (mishap && reason_of(*mishap) == Reason::time_limit) ++time_outs;
    if (attempt.size() > 1 || !is_waiting(transcript.ending) || !questions.insert(current_question(transcript)).second)
      continue;
    attempts.push_back({attempt.front(), ""});
    for (const auto& answer : answers) attempts.push_back({attempt.front(), answer});
  }
  // The same crash after words and numbers alike is not the answer's doing.
  const bool tried_both = std::ranges::any_of(answers, is_a_number) && !std::ranges::all_of(answers, is_a_number);
  if (tried_both && first_outcomes.size() == 1 && !first_outcomes.contains("")) return {answers.front()};
  // Nothing ends it cleanly. Of several numbers in a menu, there is no telling which means to quit.
  std::vector<std::string> crashing = crashing_numbers.empty() ? crashing_words : crashing_numbers;
  crashing.resize(crashing_numbers.size() > 1 ? 0 : std::min<std::size_t>(crashing.size(), 1));
  return crashing;
}

}  // namespace viva
