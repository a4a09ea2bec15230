#include "examine/warm_up.hpp"

#include <algorithm>
#include <queue>
#include <thread>

#include "examine/scout.hpp"
#include "judge/endings.hpp"
#include "judge/meaning.hpp"
#include "judge/script_judge.hpp"
#include "judge/self_comparison.hpp"
#include "judge/turn_taking.hpp"
#include "text/strings.hpp"
#include "text/words.hpp"
#include "wording/findings.hpp"

namespace viva {
namespace {

constexpr std::size_t launches_per_warm_up = 80;
constexpr std::size_t most_time_outs = 3;

/// Tries the likeliest answers first, until a warm-up passes.
class Search {
 public:
  Search(Sitting& sitting, const AsideAnswers& given) : sitting_(sitting), given_(given) {}

  bool find_route(const Case& warm_up) {
    using Candidate = std::pair<int, std::vector<std::size_t>>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
    candidates.emplace();
    for (std::size_t launch = 0; launch < launches_per_warm_up && !candidates.empty() && time_outs_ < most_time_outs;
         ++launch) {
      const auto [cost, choices] = candidates.top();
      candidates.pop();
      Scout scout(sitting_.lab(), given_, sitting_.idiom, choices);
      Finding finding = judge_script(warm_up, sitting_.play_with(warm_up, {.guide = std::ref(scout)}), sitting_.idiom);
      if (const auto route = scout.route(); route && outcome_of(finding) == Outcome::pass) {
        sitting_.route = *route;
        return true;
      }
      note_failure(std::move(finding));
      for (std::size_t fork = choices.size(); fork < scout.forks().size(); ++fork) {
        for (std::size_t option = 1; option < scout.forks()[fork].size(); ++option) {
          std::vector<std::size_t> other = choices;
          other.resize(fork);
          other.push_back(option);
          candidates.emplace(cost + scout.forks()[fork][option].cost, std::move(other));
        }
      }
    }
    return false;
  }

  Finding verdict_without_a_route() const {
    Finding finding = first_failure_.value_or(Finding{});
    if (!always_its_own_fault_) finding.difference.reset();
    if (always_its_own_fault_) return because_of(Found::never_gets_through, std::move(finding));
    finding.turn = finding.transcript.turns.size() - 1;
    return because_of(Found::no_way_in, std::move(finding));
  }

 private:
  void note_failure(Finding finding) {
    if (reason_of(finding) == Reason::time_limit) ++time_outs_;
    // An exception or a flood may be the program's reply to an answer that it did not expect. These are not.
    const bool before_any_input = finding.transcript.turns.size() == 1 && outcome_of(finding) == Outcome::fail;
    const bool died =
        std::holds_alternative<Signalled>(finding.transcript.ending) && reason_of(finding) == Reason::crashed;
    always_its_own_fault_ &= before_any_input || died || reason_of(finding) == Reason::time_limit;
    if (!first_failure_) first_failure_ = std::move(finding);
  }

  Sitting& sitting_;
  const AsideAnswers& given_;
  std::optional<Finding> first_failure_;
  bool always_its_own_fault_ = true;
  std::size_t time_outs_ = 0;
};

/// Tries each answer of the quit rules, and each pair where the first only leads to another question.
std::vector<std::string> find_way_out(Sitting& sitting, const Case& warm_up, const Transcript& over) {
  constexpr std::size_t most_launches = 60;
  std::vector<std::string> answers;
  for (const AsideRule& rule : sitting.lab().asides) {
    if (rule.kind == AsideRule::Kind::quit) answers.insert(answers.end(), rule.answers.begin(), rule.answers.end());
  }
  for (auto& offered : offered_answers(over)) {
    if (std::ranges::count(answers, offered) == 0) answers.push_back(std::move(offered));
  }
  std::vector<std::vector<std::string>> attempts;
  attempts.reserve(answers.size());
  for (const auto& answer : answers) attempts.push_back({answer});
  std::set<std::string> questions = sitting.route.closing_questions;
  std::size_t time_outs = 0;
  for (std::size_t i = 0; i < std::min(attempts.size(), most_launches) && time_outs < most_time_outs; ++i) {
    const std::vector<std::string> attempt = attempts[i];
    const Transcript transcript = sitting.play(warm_up, {.quit = attempt});
    const auto mishap = judge_mishap(transcript, {}, warm_up.limits);
    if (is_exit(transcript.ending) && !mishap) return attempt;
    if (mishap && reason_of(*mishap) == Reason::time_limit) ++time_outs;
    if (attempt.size() > 1 || !is_waiting(transcript.ending) || !questions.insert(current_question(transcript)).second)
      continue;
    attempts.push_back({attempt.front(), ""});
    for (const auto& answer : answers) attempts.push_back({attempt.front(), answer});
  }
  return {};
}

void learn_who_takes_turns(Sitting& sitting) {
  for (const Case& each : sitting.lab().cases) {
    const auto move =
        std::ranges::find_if(each.script, [](const Move& candidate) { return !candidate.take_turns.empty(); });
    if (move == each.script.end()) continue;
    const Task task = task_of(each.script, sitting.recall(each), sitting.idiom);
    const auto index = static_cast<std::size_t>(move - each.script.begin());
    learn_names(replies_taking_turns(each.script, task.exchanges, task.finished, index), move->take_turns,
                sitting.idiom);
    return;
  }
}

Unsteadiness difference_between(const Rest& first, const Rest& again, const Idiom& idiom) {
  if (!first.lasts_as_long_as(again) || first.transcript.ending.index() != again.transcript.ending.index())
    return Unsteadiness::course;
  if (gist_of(first, idiom) != gist_of(again, idiom)) return Unsteadiness::meaning;
  return first_parting(first, again, {}, idiom) ? Unsteadiness::text : Unsteadiness::none;
}

Unsteadiness measure_unsteadiness(Sitting& sitting, const Case& warm_up, const Rest& first) {
  using namespace std::chrono;
  // A fair toss escapes 15 repeats once in 32,768 times. One seeded by the clock changes only with the second.
  const int repeats = sitting.program().may_use_chance ? 15 : 2;
  const int further_seconds = sitting.program().may_seed_by_clock ? 3 : 0;
  Unsteadiness worst = Unsteadiness::none;
  for (int repeat = 0; repeat < repeats + further_seconds && worst < Unsteadiness::meaning; ++repeat) {
    if (repeat >= repeats) std::this_thread::sleep_until(ceil<seconds>(system_clock::now()) + 15ms);
    worst = std::max(
        worst, difference_between(first, Rest(warm_up.script, sitting.play(warm_up), sitting.idiom), sitting.idiom));
  }
  return worst;
}

std::string describe_route(const Route& route) {
  std::vector<std::string> answers;
  answers.reserve(route.opening.size());
  for (const auto& answer : route.opening)
    answers.push_back(input_name(answer.answer) + " before input " + std::to_string(answer.inputs + 1));
  for (const auto& answer : route.quit) answers.push_back(input_name(answer) + " to quit");
  return answers.empty() ? "" : "Questions that are not part of the task were answered with " + listed(answers) + ".";
}

/// A program that starts over right after a question that it asked just once was offering another go, and took the
/// warm-up's last input for a yes.
void recognise_offer_of_another_go(Sitting& sitting, const Case& warm_up) {
  const Transcript transcript = sitting.play(warm_up);
  const auto exchanges = exchanges_of(transcript);
  if (!transcript.left_task || exchanges.size() < 2 ||
      !sitting.route.first_questions.contains(current_question(transcript)))
    return;
  if (!read_meaning(exchanges.back().reply, sitting.idiom.vocabulary).meanings.empty()) return;
  const auto question_of = [](const Exchange& exchange) { return shape_of(question_in(exchange.reply)); };
  const std::string offer = question_of(exchanges[exchanges.size() - 2]);
  if (std::ranges::count(exchanges, offer, question_of) > 1) return;
  const Route before = sitting.route;
  sitting.route.task_questions.erase(offer);
  sitting.route.closing_questions.insert(offer);
  if (outcome_of(judge_script(warm_up, sitting.play(warm_up), sitting.idiom)) != Outcome::pass) sitting.route = before;
}

void get_to_know(Sitting& sitting, const Case& warm_up, const AsideAnswers& given, std::vector<std::string>& notes) {
  recognise_offer_of_another_go(sitting, warm_up);
  sitting.warm_up = &warm_up;
  const Rest first(warm_up.script, sitting.recall(warm_up), sitting.idiom);
  for (const Exchange& exchange : first.kept) add_shapes(exchange.reply, sitting.idiom.usual_lines);
  // A question that comes only after the last input may be a pause or an offer that no rule knows.
  const std::string last_question = current_question(first.transcript);
  const auto asked_it = [&](const Exchange& exchange) {
    return shape_of(question_in(exchange.reply)) == last_question;
  };
  if (!first.transcript.task_is_over() && std::ranges::count_if(first.kept, asked_it) == 1)
    sitting.idiom.usual_lines.erase(last_question);
  sitting.ends_badly =
      has_move(warm_up.script, Move::Kind::finish) && judge_mishap(first.transcript, warm_up.end, warm_up.limits);
  sitting.route.quit = !given.quit.empty() || !first.transcript.left_task
                           ? given.quit
                           : find_way_out(sitting, warm_up, first.transcript);
  if (const std::string note = describe_route(sitting.route); !note.empty()) notes.push_back(note);
  learn_who_takes_turns(sitting);
  sitting.unsteadiness = outcome_of(judge_script(warm_up, first.transcript, sitting.idiom)) == Outcome::pass
                             ? measure_unsteadiness(sitting, warm_up, first)
                             : Unsteadiness::course;
  if (sitting.unsteadiness >= Unsteadiness::meaning)
    notes.emplace_back("This program is not repeatable: it plays the same inputs differently from run to run.");
}

/// A program that fails at once may do so only now and then, through a variable that it never set.
bool sometimes_starts(Sitting& sitting, const Case& warm_up, const Finding& failure) {
  constexpr int launches = 20;
  if (failure.transcript.turns.size() > 1 || reason_of(failure) != Reason::crashed) return false;
  Case start = warm_up;
  start.script.resize(1);
  for (int launch = 0; launch < launches; ++launch) {
    if (is_waiting(sitting.play_with(start, {}).ending)) return true;
  }
  return false;
}

}  // namespace

void measure_unsteadiness_again(Sitting& sitting) {
  if (sitting.warm_up == nullptr) return;
  const Case& played = *sitting.warm_up;
  const Rest first(played.script, sitting.recall(played), sitting.idiom);
  const Rest again(played.script, sitting.play(played), sitting.idiom);
  sitting.unsteadiness = std::max(sitting.unsteadiness, difference_between(first, again, sitting.idiom));
}

std::optional<Finding> warm_up(Sitting& sitting, const AsideAnswers& given, std::vector<std::string>& notes) {
  const auto& warm_ups = sitting.lab().warm_ups;
  if (warm_ups.empty()) return std::nullopt;
  Search search(sitting, given);
  for (const Case& each : warm_ups) {
    if (!search.find_route(each)) continue;
    get_to_know(sitting, each, given, notes);
    return std::nullopt;
  }
  Finding finding = search.verdict_without_a_route();
  if (outcome_of(finding) == Outcome::blocked && sometimes_starts(sitting, warm_ups.front(), finding)) {
    finding.kind = Found::unsteady;
  }
  return finding;
}

}  // namespace viva
