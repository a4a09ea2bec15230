#include "marking/examine/route_attempt.hpp"

#include <algorithm>

namespace viva {

RouteAttempt::Option RouteAttempt::choose(Fork fork) {
  std::ranges::stable_sort(fork, {}, &Option::cost);
  const int least = fork.front().cost;
  Fork distinct;
  for (Option& option : fork) {
    option.cost -= least;
    const auto same = [&](const Option& other) {
      return other.advice.kind == option.advice.kind && other.advice.answer == option.advice.answer;
    };
    if (std::ranges::none_of(distinct, same)) distinct.push_back(std::move(option));
  }
  const std::size_t choice = forks_.size() < choices_.size() ? choices_[forks_.size()] : 0;
  // A program that varies may offer fewer options than it did when the choice was made.
  const Fork& added = forks_.emplace_back(std::move(distinct));
  return added[std::min(choice, added.size() - 1)];
}

RouteAttempt::Fork RouteAttempt::opening_options(const Position& position) const {
  constexpr std::size_t most_asides = 8;
  constexpr std::size_t lines_of_a_menu = 8;
  constexpr int cost_of_the_task = 2;
  Fork fork{{.cost = cost_of_the_task}};
  if (route_.opening.size() >= most_asides) return fork;
  const std::string question = current_question(position.transcript);
  for (const AsideRule& rule : route_.asides.rules) {
    if (rule.kind == AsideRule::Kind::quit) continue;
    const bool asked_before = std::ranges::count(route_.opening, question, &Route::Answer::question) > 0;
    int cost = cost_of_the_task + 3;
    if (rule_fits(rule, position.transcript, 1)) {
      // A question that comes again was most likely not satisfied.
      cost = asked_before && rule.kind == AsideRule::Kind::try_each ? cost_of_the_task + 4 : 0;
    } else if (rule.kind == AsideRule::Kind::try_each && rule_fits(rule, position.transcript, lines_of_a_menu)) {
      cost = cost_of_the_task + 1;
    } else if (rule.asks) {
      continue;
    }
    std::vector<std::string> answers = rule.answers;
    if (rule.kind == AsideRule::Kind::try_each) {
      // What the question itself offers is tried too, and what both name comes first.
      const auto offered = offered_answers(position.transcript);
      const auto rest = std::ranges::stable_partition(
          answers, [&](const std::string& answer) { return std::ranges::count(offered, answer) > 0; });
      answers.insert(answers.size() == 1 ? answers.end() : rest.begin(), offered.begin(), offered.end());
    }
    for (const auto& answer : answers) {
      if (rule.kind == AsideRule::Kind::try_each && &*std::ranges::find(answers, answer) != &answer) continue;
      const bool used = std::ranges::count(route_.opening, answer, &Route::Answer::answer) > 0;
      if (rule.kind == AsideRule::Kind::in_turn && used) continue;
      // A rule with one answer that fits the question knows what to say.
      const bool is_a_guess = rule.kind == AsideRule::Kind::try_each && (cost > 0 || rule.answers.size() > 1);
      fork.push_back({{Advice::Kind::aside, answer}, cost, is_a_guess});
      ++cost;
      if (rule.kind == AsideRule::Kind::in_turn) break;
    }
  }
  return fork;
}

Advice RouteAttempt::at_opening(const Position& position, const std::string& question) {
  Option chosen;
  Advice& advice = chosen.advice;
  if (given_.before.empty()) {
    chosen = choose(opening_options(position));
  } else if (const auto answers = given_.before.find(position.inputs + 1); answers != given_.before.end()) {
    const auto used =
        static_cast<std::size_t>(std::ranges::count(route_.opening, position.inputs, &Route::Answer::inputs));
    if (used < answers->second.size()) advice = {Advice::Kind::aside, answers->second[used]};
  }
  if (advice.kind == Advice::Kind::aside) {
    route_.opening.push_back({position.inputs, question, advice.answer, chosen.is_a_guess});
  } else {
    opening_questions_.push_back(question);
  }
  // The last opening input is already asked for in the way of the task.
  const bool starts_the_task =
      advice.kind != Advice::Kind::aside && position.inputs + 1 >= route_.asides.opening_inputs;
  (starts_the_task ? route_.task_questions : route_.first_questions).insert(question);
  return advice;
}

Advice RouteAttempt::under_way(const Position& position, const std::string& question) {
  if (route_.task_questions.contains(question)) return {};
  if (!decided_.contains(question)) {
    const Advice over{.kind = Advice::Kind::task_is_over};
    const Advice other{Advice::Kind::aside, given_.other.value_or("")};
    const Advice likeliest = advice_for_new_question(position, route_, phrasing_);
    decided_[question] = choose({{likeliest, 0}, {Advice{}, 3}, {over, 3}, {other, 4}}).advice;
    if (decided_[question].kind == Advice::Kind::aside && likeliest.kind != Advice::Kind::aside)
      route_.anywhere[question] = other.answer;
  }
  const Advice& advice = decided_[question];
  if (advice.kind == Advice::Kind::part_of_task) route_.task_questions.insert(question);
  if (advice.kind == Advice::Kind::task_is_over) route_.closing_questions.insert(question);
  return advice;
}

Advice RouteAttempt::operator()(const Position& position) {
  const std::string question = current_question(position.transcript);
  const bool opening = position.inputs < route_.asides.opening_inputs || given_.before.contains(position.inputs + 1);
  return opening ? at_opening(position, question) : under_way(position, question);
}

std::optional<Route::Answer> RouteAttempt::last_guess() const {
  const auto& answers = route_.opening;
  const auto guess = std::find_if(answers.rbegin(), answers.rend(), [](const auto& each) { return each.is_a_guess; });
  return guess == answers.rend() ? std::nullopt : std::optional(*guess);
}

std::optional<Route> RouteAttempt::route() const {
  Route route = route_;
  for (const Route::Answer& answer : route.opening) {
    if (!route.task_questions.contains(answer.question) && std::ranges::count(opening_questions_, answer.question) == 0)
      continue;
    if (given_.before.empty()) return std::nullopt;
    // The instructor's answers are typed where they were put, whatever the question looks like.
    route.task_questions.erase(answer.question);
    route.first_questions.erase(answer.question);
  }
  return route;
}

}  // namespace viva
