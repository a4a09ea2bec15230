#include "examine/route_search.hpp"

#include <functional>
#include <queue>

#include "examine/route_attempt.hpp"
#include "judge/script_judge.hpp"

namespace viva {
namespace {

/// An exception or a flood may be the program's reply to an answer that it did not expect. These are not.
bool is_its_own_fault(const Finding& failure) {
  const bool before_any_input = failure.transcript.turns.size() == 1 && outcome_of(failure) == Outcome::fail;
  return before_any_input || failure.kind == Found::died_of_signal || reason_of(failure) == Reason::time_limit;
}

}  // namespace

std::variant<WayIn, Finding> find_way_in(const Lab& lab, const AsideAnswers& given, const Profile& profile,
                                         Runner& runner) {
  constexpr std::size_t launches_per_warm_up = 80;
  std::optional<Finding> first_failure;
  bool always_its_own_fault = true;
  std::size_t time_outs = 0;
  for (const Dialogue& warm_up : lab.warm_ups) {
    Dialogue played = warm_up;
    played.run.patient = profile.patient;
    using Candidate = std::pair<int, std::vector<std::size_t>>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
    candidates.emplace();
    for (std::size_t launch = 0; launch < launches_per_warm_up && !candidates.empty() && time_outs < most_time_outs;
         ++launch) {
      const auto [cost, choices] = candidates.top();
      candidates.pop();
      RouteAttempt attempt(lab.asides, given, profile.speech, choices);
      Finding finding = judge_script(warm_up, play(runner, played, {.guide = std::ref(attempt)}), profile.speech);
      if (auto route = attempt.route(); route && finding.is_pass()) return WayIn{std::move(*route), &warm_up};
      if (reason_of(finding) == Reason::time_limit) ++time_outs;
      always_its_own_fault &= is_its_own_fault(finding);
      if (!first_failure) first_failure = std::move(finding);
      for (std::size_t fork = choices.size(); fork < attempt.forks().size(); ++fork) {
        for (std::size_t option = 1; option < attempt.forks()[fork].size(); ++option) {
          std::vector<std::size_t> other = choices;
          other.resize(fork);
          other.push_back(option);
          candidates.emplace(cost + attempt.forks()[fork][option].cost, std::move(other));
        }
      }
    }
  }
  if (always_its_own_fault) return because_of(Found::never_gets_through, std::move(*first_failure));
  const std::size_t last_turn = first_failure->transcript.turns.size() - 1;
  return Finding{.kind = Found::no_way_in, .turn = last_turn, .transcript = std::move(first_failure->transcript)};
}

}  // namespace viva
