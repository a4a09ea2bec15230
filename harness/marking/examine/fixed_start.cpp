#include "marking/examine/fixed_start.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/text/words.hpp"
#include "marking/examine/likeness.hpp"
#include "marking/examine/place.hpp"
#include "marking/judge/reply_checks.hpp"

namespace viva {
namespace {

using Distance = std::ptrdiff_t;

double unit_of(const Asides& asides) { return parse_number(asides.never_asked->finish.input).value_or(0); }

/// Nothing unless the input is a whole number of the smallest move.
std::optional<Distance> distance_of(const std::string& input, double unit) {
  constexpr double farthest = 10'000;
  const double moves = unit == 0 ? 0 : parse_number(input).value_or(0) / unit;
  return moves >= 1 && moves <= farthest && moves == std::floor(moves) ? std::optional(static_cast<Distance>(moves))
                                                                       : std::nullopt;
}

std::set<Distance> distances_of(const std::set<std::string>& inputs, double unit) {
  std::set<Distance> distances;
  for (const std::string& input : inputs) {
    if (const auto distance = distance_of(input, unit)) distances.insert(*distance);
  }
  return distances;
}

Step move_by(Distance distance, double unit) { return {Send{format_number(static_cast<double>(distance) * unit)}}; }

/// How many inputs the task takes when it begins with these steps; 0 if it does not end.
Distance length_after(const Script& steps, Dialogue dialogue, const Profile& profile, Runner& runner) {
  dialogue.script = {Step{}};
  dialogue.script.insert(dialogue.script.end(), steps.begin(), steps.end());
  dialogue.script.push_back({Finish{profile.route->asides.never_asked->finish.input}});
  const Playthrough played = play_through(dialogue, profile, runner);
  return played.finished ? std::ssize(played.kept) - 1 : 0;
}

/// By how much the number that the program shows exceeds the moves that are left, if it shows one.
std::optional<Distance> shown_surplus(const std::vector<Exchange>& game, double unit, const Phrasing& phrasing) {
  // Smaller numbers are in any question, and a program may show the number before a move as well as after it.
  constexpr Distance least_left = 6;
  const Distance length = std::ssize(game) - 1;
  for (const Distance surplus : {-1, 0, 1}) {
    bool is_shown = length > least_left;
    for (Distance left = least_left; is_shown && left < length; ++left) {
      is_shown =
          !judge_mention({static_cast<double>(left + surplus) * unit}, game.begin()[length - left].reply, {}, phrasing);
    }
    if (is_shown) return surplus;
  }
  return std::nullopt;
}

/// Moves that go `distance` and leave the turn with the side that has it after `turns` moves.
std::optional<Script> lead_in(Distance distance, std::size_t turns, const FixedStart& start, double unit) {
  for (const Distance first : start.moves) {
    if (distance < 0 || (first > 1 && first > distance)) break;
    Script moves(static_cast<std::size_t>(distance - first + 1), move_by(1, unit));
    if (first > 1) moves.front() = move_by(first, unit);
    if (moves.size() % start.sides == turns % start.sides) return moves;
  }
  return std::nullopt;
}

bool is_on_turns(const Check& check) { return std::holds_alternative<TakeTurns>(check); }

/// A script that checks no value and stays clear of the end can start anywhere.
std::optional<Script> from_where_it_starts(Script script, Distance size, const FixedStart& start, double unit) {
  Distance left = std::min(size, start.size);
  for (Step& step : script) {
    if (!std::ranges::all_of(step.checks, is_on_turns)) return std::nullopt;
    if (&step != &script[1] && (step.is<Send>() || step.is<Accept>()))
      left -= distance_of(step.input(), unit).value_or(left);
    if (auto* finish = std::get_if<Finish>(&step.action); finish != nullptr && finish->lasts) {
      finish->lasts->least += static_cast<double>(start.size - size);
      finish->lasts->most += static_cast<double>(start.size - size);
    }
  }
  if (left <= *start.moves.rbegin()) return std::nullopt;
  script[0].checks = script[1].checks;
  script.erase(script.begin() + 1);
  return script;
}

/// Joins the script at its first move that the program can be led to with the same side to go.
std::optional<Script> at_its_distance_from_the_end(const Script& script, Distance left, const FixedStart& start,
                                                   double unit) {
  Step opening = script.front();
  std::size_t turns = 0;
  for (auto step = script.begin() + 1; step != script.end() && !step->is<Accept>() && !step->is<Finish>(); ++step) {
    if (step->is<Send>() && step != script.begin() + 1) {
      left -= distance_of(step->input(), unit).value_or(left);
      ++turns;
    }
    const Script rest(step + 1, script.end());
    const bool has_turns = step->check<TakeTurns>() != nullptr;
    if (left <= 0 || has_step<Refuse>(rest) != has_step<Refuse>(script) || (has_turns && turns % start.sides != 0))
      break;
    if (has_turns) opening.checks.emplace_back(*step->check<TakeTurns>());
    std::optional<Script> placed = step->is<Send>() ? lead_in(start.size - left, turns, start, unit) : std::nullopt;
    if (!placed) continue;
    placed->insert(placed->begin(), opening);
    std::ranges::remove_copy_if(step->checks, std::back_inserter(placed->back().checks), is_on_turns);
    placed->insert(placed->end(), rest.begin(), rest.end());
    return placed;
  }
  return std::nullopt;
}

}  // namespace

bool heeds_the_first_input(const Lab& lab, const Profile& profile, Runner& runner) {
  const double unit = unit_of(lab.asides);
  const auto sizes = distances_of(good_inputs_of(lab).first, unit);
  const auto length_from = [&](Distance size) {
    return length_after({move_by(size, unit)}, lab.warm_ups.front(), profile, runner);
  };
  return sizes.size() < 2 || length_from(*sizes.rbegin()) > length_from(*sizes.begin());
}

std::optional<FixedStart> measure_fixed_start(const Dialogue& game, const Lab& lab, Profile profile, Runner& runner) {
  const double unit = unit_of(lab.asides);
  const Playthrough played = play_through(game, profile, runner);
  const Distance length = std::ssize(played.kept) - 1;
  FixedStart& start = profile.fixed_start.emplace(
      FixedStart{.game = played.transcript, .moves = distances_of(good_inputs_of(lab).later, unit)});
  start.moves.insert(1);
  if (lab.names_dialogue) start.sides = turn_taking_step(lab.names_dialogue->script)->check<TakeTurns>()->order.size();
  profile.landmarks = landmarks_in(game, lab, profile, runner);
  if (unit == 0 || stray_question_in(played.transcript, game, profile, runner)) return std::nullopt;

  const auto refuses_at_the_end = [&](Distance move) {
    Script steps(static_cast<std::size_t>(length - 1), move_by(1, unit));
    steps.push_back(move_by(move, unit));
    return length_after(steps, game, profile, runner) > length;
  };
  const auto surplus = shown_surplus(played.kept, unit, profile.phrasing);
  start.size_is_shown = surplus.has_value();
  // A program that spares the last move takes two at its last question, and refuses three.
  start.size = length + (surplus ? *surplus : static_cast<Distance>(!refuses_at_the_end(2) && refuses_at_the_end(3)));
  return start;
}

std::variant<Dialogue, Finding> fit_to_program(Dialogue dialogue, const Profile& profile) {
  const Script& script = dialogue.script;
  if (!profile.fixed_start || script.size() < 2) return dialogue;
  const FixedStart& start = *profile.fixed_start;
  const double unit = unit_of(profile.route->asides);
  std::optional<Script> placed;
  if (script[1].is<Send>()) {
    const auto size = distance_of(script[1].input(), unit);
    if (size) placed = from_where_it_starts(script, *size, start, unit);
    if (size && !placed) placed = at_its_distance_from_the_end(script, *size, start, unit);
  }
  if (placed) {
    dialogue.script = std::move(*placed);
    return dialogue;
  }
  return Finding{
      .kind = script[1].is<Refuse>() || script[1].is<Accept>() ? FindingKind::never_asks : FindingKind::out_of_reach,
      .turn = exchanges_of(start.game)[1].turn - 1,
      .input = script[1].input(),
      .expected = profile.route->asides.never_asked->what,
      .transcript = start.game};
}

}  // namespace viva
