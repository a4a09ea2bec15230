#include "marking/examine/place.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "marking/examine/likeness.hpp"
#include "marking/judge/judge.hpp"
#include "marking/judge/meaning.hpp"

namespace viva {
namespace {

/// As it stood when the input at `turn` was asked for.
Transcript before(Transcript transcript, std::size_t turn) {
  transcript.turns.resize(turn);
  transcript.ending = Waiting{};
  transcript.left_task = false;
  transcript.held_after.reset();
  return transcript;
}

std::string question_before(const Transcript& transcript, std::size_t turn) {
  return current_question({.turns = {transcript.turns[turn - 1]}});
}

bool is_input_of_the_task(const Turn& turn) { return turn.role == Turn::Role::task && turn.kind == Turn::Kind::line; }

bool is_good_input(const Turn& turn) { return is_input_of_the_task(turn) && !turn.is_bad; }

const Finish* finish_in(const Dialogue& dialogue) {
  const auto step = std::ranges::find_if(dialogue.script, &Step::is<Finish>);
  return step == dialogue.script.end() ? nullptr : step->as<Finish>();
}

/// A pause goes on in the same way, whatever is typed.
bool is_a_pause(const Transcript& asked, const Vocabulary& vocabulary, Runner& runner) {
  const auto answered = [&](const std::string& answer) {
    Transcript again = asked;
    again.turns.push_back({.kind = Turn::Kind::line, .role = Turn::Role::aside, .input = answer});
    return replay(runner, again);
  };
  const Transcript entered = answered("");
  if (!is_waiting(entered.ending) || current_question(entered) == current_question(asked)) return false;
  std::vector<std::string> answers = offered_answers(asked);
  // A pause may read a single character, and leave the rest for the next question.
  std::ranges::copy_if(vocabulary.agreements, std::back_inserter(answers),
                       [](const std::string& each) { return each.size() == 1; });
  return std::ranges::all_of(answers, [&](const std::string& answer) {
    const Transcript other = answered(answer);
    return is_waiting(other.ending) && shown_lines(other.turns.back().reply) == shown_lines(entered.turns.back().reply);
  });
}

/// True when the task was taken to be over on the strength of a rule or a menu, and no result says so.
bool may_have_left_too_soon(const Transcript& played, const Profile& profile) {
  if (!played.left_task || played.turns.back().role == Turn::Role::quit || !is_waiting(played.ending)) return false;
  const std::string question = current_question(played);
  const Reading last = read_meaning(exchanges_of(played).back().reply, profile.phrasing.vocabulary);
  return finish_in(profile.landmarks->game) != nullptr && !profile.route->closing_questions.contains(question) &&
         !profile.route->first_questions.contains(question) && last.meanings.empty() && last.unattached.empty();
}

/// True when the route or a rule has an answer for the very question before that turn.
bool is_a_known_aside(const Transcript& played, std::size_t turn, const Route& route) {
  const Transcript asking{.turns = {played.turns[turn - 1]}};
  const std::string question = current_question(asking);
  return route.anywhere.contains(question) ||
         std::ranges::count(route.opening, question, &Route::Answer::question) > 0 ||
         std::ranges::any_of(route.asides.rules, [&](const AsideRule& rule) { return rule_fits(rule, asking, 1); });
}

/// Those for which the route's answers to quit were found.
std::set<std::string> questions_on_the_way_out(const Profile& profile, Runner& runner) {
  const Transcript played = play_along(profile.landmarks->game, profile, runner, {.quit = profile.route->quit});
  std::set<std::string> questions;
  for (std::size_t turn = 1; turn < played.turns.size(); ++turn) {
    if (played.turns[turn].role == Turn::Role::quit) questions.insert(question_before(played, turn));
  }
  return questions;
}

/// Tells the task's questions by what the answer does, since words cannot.
class Experiment {
 public:
  Experiment(const Profile& profile, Runner& runner) : profile_(profile), marks_(*profile.landmarks), runner_(runner) {}

  bool is_of_the_task(const Transcript& played, std::size_t turn, const Dialogue& dialogue) const {
    const bool is_first =
        std::none_of(played.turns.begin(), played.turns.begin() + static_cast<std::ptrdiff_t>(turn), is_good_input) &&
        !profile_.fixed_start;
    std::set<std::string> inputs = is_first ? marks_.inputs.first : marks_.inputs.later;
    const Finish* finish = finish_in(marks_.game);
    if (finish == nullptr) {
      inputs.erase(played.turns[turn].input);
      return inputs.empty() || (turn + 1 == played.turns.size() && played.task_is_over()) ||
             changes_what_follows(played, turn, *inputs.begin());
    }
    // Two inputs must make the same difference to the length of the task as they do in the proven game.
    const std::string one = is_first && !inputs.empty() ? *inputs.begin() : finish->input;
    inputs.erase(one);
    const auto rest = inputs_left_after(one, played, turn, dialogue);
    if (inputs.empty() || rest == 0) return true;
    const Transcript proven = play_along(marks_.game, profile_, runner_);
    const auto exchanges = exchanges_of(proven);
    if (exchanges.size() < 3) return false;
    const auto trusted = std::find_if(
        exchanges.begin() + (is_first ? 1 : 2), exchanges.end() - 1,
        [&](const Exchange& each) { return marks_.questions.contains(question_before(proven, each.turn)); });
    const std::size_t like_it = trusted->turn;
    const auto proven_rest = inputs_left_after(one, proven, like_it, marks_.game);
    return rest && proven_rest && std::ranges::any_of(inputs, [&](const std::string& other) {
             const auto other_rest = inputs_left_after(other, played, turn, dialogue);
             return other_rest && other_rest != rest &&
                    inputs_left_after(other, proven, like_it, marks_.game) == *proven_rest - *rest + *other_rest;
           });
  }

 private:
  bool changes_what_follows(const Transcript& played, std::size_t turn, const std::string& input) const {
    Transcript changed = played;
    changed.turns[turn].input = input;
    return !std::ranges::equal(replay(runner_, changed).turns, played.turns, {}, &Turn::reply, &Turn::reply);
  }

  /// How many inputs it takes to finish when `input` is typed at that turn. Nothing if the task does not end as usual.
  std::optional<std::ptrdiff_t> inputs_left_after(const std::string& input, const Transcript& played, std::size_t turn,
                                                  Dialogue dialogue) const {
    dialogue.script = {Step{}};
    dialogue.end = {.kind = ExpectedEnd::Kind::anything};
    for (std::size_t at = 1; at < turn; ++at) {
      const Turn& typed = played.turns[at];
      if (is_input_of_the_task(typed))
        dialogue.script.push_back({typed.is_bad ? Action{Refuse{typed.input}} : Action{Send{typed.input}}});
    }
    dialogue.script.insert(dialogue.script.end(), {{Send{input}}, {Finish{finish_in(marks_.game)->input}}});
    const Playthrough rest = play_through(dialogue, profile_, runner_);
    if (!rest.finished || may_have_left_too_soon(rest.transcript, profile_) ||
        (judge_mishap(rest.transcript) && !profile_.ends_badly))
      return std::nullopt;
    return std::ranges::count(rest.kept, dialogue.script.size() - 1, &Exchange::step);
  }

  const Profile& profile_;
  const Landmarks& marks_;
  Runner& runner_;
};

}  // namespace

GoodInputs good_inputs_of(const Lab& lab) {
  GoodInputs good;
  for (const Dialogue& warm_up : lab.warm_ups) {
    auto* inputs = &good.first;
    for (const Step& step : warm_up.script) {
      if (step.is<Send>() || step.is<Accept>()) std::exchange(inputs, &good.later)->insert(step.input());
    }
  }
  return good;
}

Landmarks landmarks_in(const Dialogue& game, const Lab& lab, const Profile& profile, Runner& runner) {
  Landmarks marks{.game = game, .inputs = good_inputs_of(lab)};
  const Transcript played = play_along(game, profile, runner);
  const std::vector<Exchange> exchanges = exchanges_of(played);
  std::map<std::string, std::size_t> counts;
  for (std::size_t at = 1; at < exchanges.size(); ++at) ++counts[question_before(played, exchanges[at].turn)];
  for (const auto& [question, count] : counts) {
    // A game may be a little too long and pass, so a question that is rare in it may have swallowed an input.
    const bool is_regular = count > 2 && count * 5 > exchanges.size();
    const bool asks_for_the_first = question == question_before(played, exchanges[1].turn) && !profile.fixed_start;
    if (is_regular || asks_for_the_first || finish_in(game) == nullptr) marks.questions.insert(question);
  }
  return marks;
}

bool presses_enter_only_at_pauses(const Transcript& played, const Profile& profile, Runner& runner) {
  std::map<std::string, std::string> untried = profile.route->anywhere;
  for (std::size_t turn = 1; turn < played.turns.size() && !untried.empty(); ++turn) {
    if (untried.erase(question_before(played, turn)) > 0 &&
        !is_a_pause(before(played, turn), profile.phrasing.vocabulary, runner))
      return false;
  }
  return true;
}

std::optional<Stray> stray_question_in(const Transcript& played, const Dialogue& dialogue, const Profile& profile,
                                       Runner& runner) {
  const Experiment experiment(profile, runner);
  const auto stray_before = [&](std::size_t turn) {
    Stray stray{before(played, turn), profile.landmarks->other_answer};
    if (is_a_pause(stray.asked, profile.phrasing.vocabulary, runner)) stray.answer = "";
    return stray;
  };
  std::set<std::string> known = profile.landmarks->questions;
  for (std::size_t turn = 1; turn < played.turns.size(); ++turn) {
    const std::string question = question_before(played, turn);
    const bool closes = profile.route->closing_questions.contains(question);
    if (played.turns[turn].role == Turn::Role::quit) {
      if (played.held_after || questions_on_the_way_out(profile, runner).contains(question)) continue;
      return Stray{before(played, turn)};
    }
    if (played.turns[turn].role == Turn::Role::aside && !known.contains(question) &&
        !is_a_known_aside(played, turn, *profile.route))
      return stray_before(turn);
    // Where the lab says what the program must ask, the judge has checked the place.
    const std::size_t step = played.turns[turn - 1].step;
    const bool is_checked = step < dialogue.script.size() && dialogue.script[step].check<Pattern>() != nullptr;
    if (!is_input_of_the_task(played.turns[turn]) || is_checked) continue;
    // What was typed after the end of the task is no part of it.
    if (closes && !known.contains(question)) return std::nullopt;
    if (known.insert(question).second && !experiment.is_of_the_task(played, turn, dialogue)) return stray_before(turn);
  }
  if (may_have_left_too_soon(played, profile)) return stray_before(played.turns.size());
  return std::nullopt;
}

}  // namespace viva
