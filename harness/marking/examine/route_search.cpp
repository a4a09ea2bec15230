#include <algorithm>
#include <compare>
#include <functional>
#include <queue>
#include <set>

#include "marking/examine/calibrate.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/examine/fixed_start.hpp"
#include "marking/examine/place.hpp"
#include "marking/examine/route_attempt.hpp"
#include "marking/judge/judge.hpp"

namespace viva {
namespace {

/// What the attempts that led nowhere have shown.
class Failures {
 public:
  void add(Finding failure, bool is_a_route) {
    const auto& turns = failure.transcript.turns;
    const bool crashed = failure.kind == FindingKind::uncaught_error;
    ends_.push_back({crashed ? failure.actual : "", turns.back().input, exchanges_of(failure.transcript).size()});
    // An exception or a flood may be the program's reply to an answer that it did not expect. A failure before any
    // input, a signal and a hang count as its own fault.
    const bool before_any_input = turns.size() == 1 && outcome_of(failure) == Outcome::fail;
    always_its_own_fault_ &=
        before_any_input || failure.kind == FindingKind::died_of_signal || reason_of(failure) == Reason::time_limit;
    if (!shown_ || (is_a_route && gets_past_the_shown_one(turns))) shown_ = std::move(failure);
  }

  Finding finding() const {
    if (!shown_) return {FindingKind::no_way_in};
    Finding shown = *shown_;
    auto& turns = shown.transcript.turns;
    if (always_its_own_fault_) return because_of(FindingKind::never_gets_through, std::move(shown));
    const bool went_wrong = judge_mishap(shown.transcript).has_value();
    if (went_wrong && turns.back().role == Turn::Role::task && shown.turn + 1 == turns.size())
      return because_of(
          every_route_reaches_the_shown_crash() ? FindingKind::never_gets_through : FindingKind::no_way_in,
          std::move(shown));
    // What a guess of Viva's did to the program is not the student's to see.
    if (went_wrong && turns.back().role != Turn::Role::task) {
      turns.pop_back();
      shown.transcript.ending = Waiting{};
    }
    return {.kind = FindingKind::no_way_in, .turn = turns.size() - 1, .transcript = std::move(shown.transcript)};
  }

 private:
  /// If another answer avoids a crash, the crash was Viva's doing.
  bool gets_past_the_shown_one(const std::vector<Turn>& turns) const {
    const auto& crashed = shown_->transcript.turns;
    return judge_mishap(shown_->transcript) && turns.size() > crashed.size() &&
           std::equal(crashed.begin(), crashed.end() - 1, turns.begin());
  }

  /// The same error after different inputs, and no other end that lies deeper in the task.
  bool every_route_reaches_the_shown_crash() const {
    if (shown_->kind != FindingKind::uncaught_error) return false;
    const std::size_t depth = exchanges_of(shown_->transcript).size();
    std::set<std::string> inputs;
    for (const End& end : ends_) {
      if (end.error == shown_->actual) inputs.insert(end.last_input);
      if (end.error != shown_->actual && end.depth > depth) return false;
    }
    return inputs.size() > 1;
  }

  struct End {
    std::string error;
    std::string last_input;
    std::size_t depth;
  };

  std::vector<End> ends_;
  std::optional<Finding> shown_;
  bool always_its_own_fault_ = true;
};

/// A run that sits out its time limit ends only the branch of the search that its last guess opened.
class SlowBranches {
 public:
  void add(const std::optional<Route::Answer>& last_guess) {
    if (last_guess) guesses_.emplace(last_guess->question, last_guess->answer);
    without_a_guess_ += last_guess ? 0 : 1;
  }

  bool lie_behind(const Advice& advice, const Position& position) const {
    return advice.kind == Advice::Kind::aside && !guesses_.empty() &&
           guesses_.contains({current_question(position.transcript), advice.answer});
  }

  bool are_too_many() const { return without_a_guess_ >= most_time_outs || guesses_.size() >= 2 * most_time_outs; }

 private:
  std::set<std::pair<std::string, std::string>> guesses_;
  std::size_t without_a_guess_ = 0;
};

/// What speaks for a route, the weightiest first.
struct Merit {
  bool is_proven = false;
  /// Of two routes that are not proven, the one on which the program never asks for the first input is the likelier.
  bool has_fixed_start = false;
  std::size_t clean_ones_passed = 0;
  std::size_t refusals_not_failed = 0;
  auto operator<=>(const Merit&) const = default;
};

class Search {
 public:
  Search(const Lab& lab, const AsideAnswers& given, const Profile& blank, Runner& runner)
      : lab_(lab),
        given_(given),
        blank_(blank),
        runner_(runner),
        clean_warm_ups_(static_cast<std::size_t>(std::ranges::count_if(lab.warm_ups, is_clean))) {}

  std::variant<WayIn, Finding> result() {
    // A route that passes `proof` of the clean warm-ups must pass one of the first this many.
    std::size_t left = clean_warm_ups_ + 1 - lab_.asides.proof.value_or(1);
    for (const Dialogue& warm_up : lab_.warm_ups) {
      if (!is_clean(warm_up) || left == 0 || passes_all_clean_ones()) continue;
      --left;
      try_answers(warm_up, lab_.asides, false);
    }
    if (lab_.asides.never_asked && !is_proven()) {
      Dialogue from_its_own_start = lab_.warm_ups.front();
      from_its_own_start.script = {{Start{}}, {lab_.asides.never_asked->finish}};
      Asides asides = lab_.asides;
      asides.opening_inputs = 1;
      try_answers(from_its_own_start, asides, true);
    }
    if (!best_) return failures_.finding();
    return std::move(*best_);
  }

 private:
  bool passes_all_clean_ones() const { return best_ && best_merit_.clean_ones_passed == clean_warm_ups_; }
  bool is_proven() const { return best_ && !best_->profile.is_unproven; }

  /// Plays `probe` with one set of answers after another, the likeliest first, and weighs each that passes it.
  void try_answers(const Dialogue& probe, const Asides& asides, bool has_fixed_start) {
    constexpr std::size_t most_launches = 80;
    constexpr std::size_t most_after_a_proof = 40;
    using Candidate = std::pair<int, std::vector<std::size_t>>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
    candidates.emplace();
    for (std::size_t left = most_launches; left > 0 && !candidates.empty() && !slow_.are_too_many(); --left) {
      const auto [cost, choices] = candidates.top();
      candidates.pop();
      RouteAttempt attempt(asides, given_, blank_.phrasing, choices);
      bool is_given_up = false;
      const auto guide = [&](const Position& position) {
        const Advice advice = attempt(position);
        is_given_up = slow_.lie_behind(advice, position);
        return is_given_up ? Advice{Advice::Kind::task_is_over} : advice;
      };
      Finding finding = judge_script(probe, play_along(probe, blank_, runner_, {.guide = guide}), blank_.phrasing);
      if (reason_of(finding) == Reason::time_limit) slow_.add(attempt.last_guess());
      std::optional<Route> route = attempt.route();
      if (route && finding.is_pass() && !is_given_up) {
        WayIn way{blank_, probe};
        way.profile.route = std::move(route);
        bool is_sound = given_.other || presses_enter_only_at_pauses(finding.transcript, way.profile, runner_);
        if (is_sound && has_fixed_start)
          way.profile.fixed_start = measure_fixed_start(probe, lab_, way.profile, runner_);
        is_sound &= has_fixed_start == way.profile.fixed_start.has_value();
        if (is_sound && weigh(std::move(way))) return;
        if (passes_all_clean_ones()) left = std::min(left, most_after_a_proof);
      } else if (!has_fixed_start && !is_given_up) {
        failures_.add(std::move(finding), route.has_value());
      }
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

  /// Keeps the route if it is the best so far. True when no other could be better.
  bool weigh(WayIn way) {
    const auto& answers = way.profile.route->opening;
    // A better route may guess otherwise, but must not make up for a fault by giving up an answer that the lab knows.
    const auto is_given_up = [&](const Route::Answer& answer) {
      return !answer.is_a_guess && std::ranges::count(answers, answer) == 0;
    };
    if (is_proven() && std::ranges::any_of(best_->profile.route->opening, is_given_up)) return false;
    const bool is_guessed = std::ranges::any_of(answers, &Route::Answer::is_a_guess);
    const bool needs_proof = is_guessed || lab_.asides.proof || way.profile.fixed_start;
    std::size_t proofs = needs_proof ? 0 : clean_warm_ups_;
    std::size_t refusals_failed = 0;
    for (const Dialogue& warm_up : lab_.warm_ups) {
      // A warm-up that refuses only helps to choose between guesses. It is no proof, since the program may be wrong in
      // just that refusal.
      if (!(is_clean(warm_up) ? needs_proof : is_guessed)) continue;
      const bool passes = examine_dialogue(warm_up, way.profile, runner_).is_pass();
      proofs += passes && is_clean(warm_up) ? 1 : 0;
      refusals_failed += !passes && !is_clean(warm_up) ? 1 : 0;
    }
    // A fixed start can happen to lie where the warm-ups start.
    if (lab_.asides.never_asked && !way.profile.fixed_start && !heeds_the_first_input(lab_, way.profile, runner_))
      proofs = 0;
    // The instructor's own answers need no proof.
    way.profile.is_unproven =
        given_.before.empty() && proofs < lab_.asides.proof.value_or(std::min<std::size_t>(2, clean_warm_ups_));
    const Merit merit{.is_proven = !way.profile.is_unproven,
                      .has_fixed_start = way.profile.fixed_start.has_value(),
                      .clean_ones_passed = proofs,
                      .refusals_not_failed = lab_.warm_ups.size() - refusals_failed};
    if (!best_ || merit > best_merit_) {
      best_ = std::move(way);
      best_merit_ = merit;
    }
    return proofs == clean_warm_ups_ && refusals_failed == 0;
  }

  const Lab& lab_;
  const AsideAnswers& given_;
  const Profile& blank_;
  Runner& runner_;
  std::size_t clean_warm_ups_;
  Failures failures_;
  SlowBranches slow_;
  std::optional<WayIn> best_;
  Merit best_merit_;
};

}  // namespace

std::variant<WayIn, Finding> find_way_in(const Lab& lab, const AsideAnswers& given, const Profile& blank,
                                         Runner& runner) {
  return Search(lab, given, blank, runner).result();
}

}  // namespace viva
