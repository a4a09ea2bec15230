#include "examine/way_out.hpp"

#include <algorithm>

#include "judge/endings.hpp"

namespace viva {

/// Tries each answer of the quit rules, and each pair where the first only leads to another question.
std::vector<std::string> find_way_out(const Dialogue& warm_up, const Transcript& over, const Profile& profile,
                                      Runner& runner) {
  constexpr std::size_t most_launches = 60;
  std::vector<std::string> answers;
  for (const AsideRule& rule : profile.route->asides.rules) {
    if (rule.kind == AsideRule::Kind::quit) answers.insert(answers.end(), rule.answers.begin(), rule.answers.end());
  }
  for (auto& offered : offered_answers(over)) {
    if (std::ranges::count(answers, offered) == 0) answers.push_back(std::move(offered));
  }
  std::vector<std::vector<std::string>> attempts;
  attempts.reserve(answers.size());
  for (const auto& answer : answers) attempts.push_back({answer});
  std::set<std::string> questions = profile.route->closing_questions;
  std::size_t time_outs = 0;
  for (std::size_t i = 0; i < std::min(attempts.size(), most_launches) && time_outs < most_time_outs; ++i) {
    const std::vector<std::string> attempt = attempts[i];
    const Transcript transcript = play_along(warm_up, profile, runner, {.quit = attempt});
    const auto mishap = judge_mishap(transcript);
    if (is_exit(transcript.ending) && !mishap) return attempt;
    if (mishap && reason_of(*mishap) == Reason::time_limit) ++time_outs;
    if (attempt.size() > 1 || !is_waiting(transcript.ending) || !questions.insert(current_question(transcript)).second)
      continue;
    attempts.push_back({attempt.front(), ""});
    for (const auto& answer : answers) attempts.push_back({attempt.front(), answer});
  }
  return {};
}

}  // namespace viva
