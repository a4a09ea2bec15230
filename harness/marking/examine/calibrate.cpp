#include "marking/examine/calibrate.hpp"

#include <algorithm>
#include <utility>

#include "base/text/words.hpp"
#include "marking/examine/dialogues.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/examine/fixed_start.hpp"
#include "marking/examine/place.hpp"
#include "marking/judge/judge.hpp"
#include "marking/judge/meaning.hpp"
#include "marking/judge/task_length.hpp"
#include "marking/judge/turn_taking.hpp"

namespace viva {
namespace {

/// False when the dialogue has a stray question that Viva cannot answer.
bool answer_strays_in(const Dialogue& dialogue, Profile& profile, Runner& runner) {
  const auto stray = stray_question_in(play_along(dialogue, profile, runner), dialogue, profile, runner);
  if (stray && stray->answer) profile.route->anywhere.emplace(current_question(stray->asked), *stray->answer);
  return !stray || stray->answer;
}

void learn_who_takes_turns(const Dialogue& dialogue, Profile& profile, Runner& runner) {
  profile.phrasing.order = turn_taking_step(dialogue.script)->check<TakeTurns>()->order;
  const auto fitted = fit_to_program(dialogue, profile);
  if (!std::holds_alternative<Dialogue>(fitted)) return;
  const Script& script = std::get<Dialogue>(fitted).script;
  const auto step = turn_taking_step(script);
  profile.phrasing.first_turn = static_cast<std::size_t>(
      std::count_if(script.begin(), step + 1, [](const Step& each) { return each.is<Send>() || each.is<Accept>(); }));
  // A pause that Viva does not know of would seem to upset the turns.
  answer_strays_in(std::get<Dialogue>(fitted), profile, runner);
  const Task task = task_of(script, play_along(std::get<Dialogue>(fitted), profile, runner), profile.phrasing);
  learn_names(
      replies_taking_turns(script, task.exchanges, task.finished, static_cast<std::size_t>(step - script.begin())),
      step->check<TakeTurns>()->order, profile.phrasing);
}

std::string question_of(const Exchange& exchange) { return shape_of(question_in(exchange.reply)); }

/// A program that starts over or ends without a result, right after a question that it asked just once, was offering
/// another go and took the warm-up's last input for the answer.
void recognise_offer_of_another_go(const Dialogue& warm_up, Profile& profile, Runner& runner) {
  const Transcript transcript = play_along(warm_up, profile, runner);
  const auto exchanges = exchanges_of(transcript);
  const bool started_over =
      transcript.left_task && profile.route->first_questions.contains(current_question(transcript));
  const bool ended_while_finishing = is_exit(transcript.ending) && warm_up.script[exchanges.back().step].is<Finish>();
  if (exchanges.size() < 2 || !(started_over || ended_while_finishing)) return;
  const Reading last = read_meaning(exchanges.back().reply, profile.phrasing.vocabulary);
  if (!last.meanings.empty() ||
      (!started_over &&
       (!last.unattached.empty() || !who_is_named(exchanges.back().reply, profile.phrasing.vocabulary).empty())))
    return;
  const std::string offer = question_of(exchanges[exchanges.size() - 2]);
  // Turns may be asked for in two forms, so the task must have gone on long enough to show both again.
  constexpr std::size_t enough_turns = 6;
  if (std::ranges::count(exchanges, offer, question_of) > 1 || (!started_over && exchanges.size() < enough_turns))
    return;
  Profile changed = profile;
  changed.route->task_questions.erase(offer);
  changed.route->closing_questions.insert(offer);
  if (judge_script(warm_up, play_along(warm_up, changed, runner), profile.phrasing).is_pass())
    profile = std::move(changed);
}

/// "Press Enter to begin, or Q to leave" is a pause on the way in, and the way out at the end.
void leave_at_the_last_pause(const Dialogue& warm_up, Transcript over, const Exchange& last, Profile& profile,
                             Runner& runner) {
  std::size_t pause = last.turn;
  while (pause + 1 < over.turns.size() && over.turns[pause + 1].role == Turn::Role::aside) ++pause;
  if (pause == last.turn || !is_waiting(over.ending)) return;
  over.turns.resize(pause);
  Profile changed = profile;
  changed.route->closing_questions.insert(current_question(over));
  if (!judge_script(warm_up, play_along(warm_up, changed, runner), profile.phrasing).is_pass()) return;
  changed.route->quit = find_way_out(warm_up, over, changed, runner);
  if (!changed.route->quit.empty()) profile = std::move(changed);
}

/// Only a warm-up with a `finish` step is known to reach the end of the task.
bool ends_badly_after(const Dialogue& warm_up, const Profile& profile, Runner& runner) {
  if (!is_clean(warm_up) || !has_step<Finish>(warm_up.script)) return false;
  const Finding finding = judge_script(warm_up, play_along(warm_up, profile, runner), profile.phrasing);
  return finding.is_pass() && judge_mishap(finding.transcript, warm_up.end);
}

void get_to_know(const Lab& lab, const Dialogue& warm_up, const AsideAnswers& given, Profile& profile, Runner& runner) {
  recognise_offer_of_another_go(warm_up, profile, runner);
  const Transcript transcript = play_along(warm_up, profile, runner);
  const Task task = task_of(warm_up.script, transcript, profile.phrasing);
  const std::vector<Exchange>& exchanges = task.exchanges;
  for (const Exchange& exchange : exchanges) add_shapes(exchange.reply, profile.phrasing.usual_lines);
  // A question that comes only after the last input may be a pause or an offer that no rule knows.
  if (const std::string last = current_question(transcript);
      !transcript.task_is_over() && std::ranges::count(exchanges, last, question_of) == 1) {
    profile.phrasing.usual_lines.erase(last);
  }
  const auto shows_the_end = [&](const Dialogue& other) { return ends_badly_after(other, profile, runner); };
  profile.ends_badly = judge_mishap(transcript, warm_up.end) &&
                       (has_step<Finish>(warm_up.script) || std::ranges::any_of(lab.warm_ups, shows_the_end));
  profile.route->quit = given.quit;
  if (!given.quit.empty()) return;
  if (transcript.left_task) profile.route->quit = find_way_out(warm_up, transcript, profile, runner);
  if (profile.route->quit.empty() && task.finished)
    leave_at_the_last_pause(warm_up, transcript, exchanges.back(), profile, runner);
}

/// A question that follows a refusal is the task's if the task then lasts as long as ever.
void learn_second_askings(const Lab& lab, Profile& profile, Runner& runner) {
  for (const Dialogue& warm_up : lab.warm_ups) {
    const auto fitted = fit_to_program(warm_up, profile);
    const auto* dialogue = std::get_if<Dialogue>(&fitted);
    if (dialogue == nullptr || is_clean(*dialogue) || !examine_refusals(*dialogue, profile, runner).is_pass()) continue;
    std::set<std::string>& known = profile.landmarks->questions;
    std::string asked;
    for (const Turn& turn : play_along(*dialogue, profile, runner).turns) {
      const bool went_to_the_task = known.contains(std::exchange(asked, current_question({.turns = {turn}})));
      if (turn.is_bad && went_to_the_task) known.insert(asked);
    }
  }
}

Profile calibrate_once(const PreparedLab& lab, const AsideAnswers& given, Runner& runner, Profile profile) {
  if (lab.warm_ups.empty()) {
    if (!lab.asides.rules.empty()) profile.route = route_by_the_rules(lab.asides);
    return profile;
  }
  auto way_in = find_way_in(lab, given, profile, runner);
  if (auto* obstacle = std::get_if<Finding>(&way_in)) {
    profile.locked_out = std::move(*obstacle);
    return profile;
  }
  profile = std::move(std::get<WayIn>(way_in).profile);
  get_to_know(lab, std::get<WayIn>(way_in).warm_up, given, profile, runner);
  profile.landmarks = landmarks_in(std::get<WayIn>(way_in).warm_up, lab, profile, runner);
  profile.landmarks->other_answer = given.other;
  learn_second_askings(lab, profile, runner);
  // A warm-up in which an input went astray has passed by luck.
  profile.is_unproven |= !answer_strays_in(profile.landmarks->game, profile, runner) && given.before.empty();
  if (lab.names_dialogue) learn_who_takes_turns(*lab.names_dialogue, profile, runner);
  return profile;
}

std::optional<Finding> crash_in(const Transcript& transcript) {
  auto crash = judge_mishap(transcript);
  if (!crash || reason_of(*crash) != Reason::crashed) return std::nullopt;
  crash->transcript = transcript;
  return crash;
}

/// For a program that got through its warm-up.
void look_for_a_crash_by_chance(Profile& profile, Runner& runner) {
  const Dialogue& game = profile.landmarks->game;
  if (judge_mishap(play_along(game, profile, runner))) return;
  some_other_seed([&](std::uint32_t offset) {
    profile.crash_by_chance = crash_in(play_along(reseeded(game, offset), profile, runner));
    return SeedTrial{profile.crash_by_chance.has_value()};
  });
}

/// For a program that crashed in its warm-up: gets to know it under a seed with which the same inputs bring no crash.
void look_for_a_luckier_seed(const PreparedLab& lab, const AsideAnswers& given, Profile& profile, Runner& runner) {
  const std::optional<Finding> crash = crash_in(profile.locked_out->transcript);
  if (!crash) return;
  Profile luckier = blank_profile(lab);
  luckier.patient = profile.patient;
  const bool is_found = some_other_seed([&](std::uint32_t offset) {
    Transcript again = crash->transcript;
    again.run.circumstances.seed += luckier.seed_offset = offset;
    return SeedTrial{!judge_mishap(replay(runner, again))};
  });
  if (!is_found) return;
  luckier.crash_by_chance = crash;
  luckier = calibrate_once(lab, given, runner, std::move(luckier));
  if (!luckier.locked_out) profile = std::move(luckier);
}

}  // namespace

Profile calibrate(const PreparedLab& lab, const AsideAnswers& given, Runner& runner, const Sources& sources) {
  Profile blank = blank_profile(lab);
  Profile profile = calibrate_once(lab, given, runner, blank);
  // A silence that was taken for a question may have been a pause.
  blank.patient = profile.locked_out && profile.locked_out->transcript.guessed;
  if (blank.patient) profile = calibrate_once(lab, given, runner, blank);
  if (lab.warm_ups.empty() || !may_use_chance(sources)) return profile;
  if (profile.locked_out) {
    look_for_a_luckier_seed(lab, given, profile, runner);
  } else {
    look_for_a_crash_by_chance(profile, runner);
  }
  return profile;
}

}  // namespace viva
