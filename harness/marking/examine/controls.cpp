#include "marking/examine/controls.hpp"

#include <tuple>

#include "base/text/words.hpp"
#include "marking/examine/confirmation.hpp"
#include "running/dialogue/play.hpp"
#include "running/dialogue/recording_runner.hpp"

namespace viva {
namespace {

using namespace std::chrono_literals;

void with_a_running_clock(RunSettings& run) { run.circumstances.pace = Circumstances::Pace::running_clock; }

void in_real_time(RunSettings& run) {
  run.circumstances.pace = Circumstances::Pace::real;
  run.limits.reply = {};
  // Room for sleeps, which otherwise do not count.
  run.limits.wall += 4s;
}

/// True when the program did as well or as badly in both, whatever times it printed.
bool go_alike(const Finding& one, const Finding& other) {
  const auto essence = [](const Finding& each) {
    const Difference place = each.difference.value_or(Difference{});
    return std::tuple(each.kind, each.cause, each.turn, each.share, place.line, place.expected_at);
  };
  return one.is_pass() ? other.is_pass() : essence(one) == essence(other);
}

/// True when a run that was cut short had so far done what the lost one did. `seen` says what counts of a reply.
bool is_the_start_of(const Transcript& part, const Transcript& lost,
                     const std::function<std::string(const std::string&)>& seen) {
  if (part.turns.size() > lost.turns.size()) return false;
  for (std::size_t turn = 0; turn + 1 < part.turns.size(); ++turn) {
    if (seen(part.turns[turn].reply) != seen(lost.turns[turn].reply)) return false;
  }
  const std::size_t last = part.turns.size() - 1;
  // A loop that computes for longer may print more.
  const bool both_spin =
      last + 1 == lost.turns.size() && ran_out_of_time(lost.ending) && part.ending == Ending{Exceeded{Resource::cpu}};
  return both_spin || seen(lost.turns[last].reply).starts_with(seen(part.turns[last].reply));
}

}  // namespace

Controls::Controls(const PreparedLab& lab, const Examinee& examinee, Runner& runner)
    : lab_(lab),
      examinee_(examinee),
      real_(runner.without_memory()),
      running_clock_(lab, examinee, real_, with_a_running_clock),
      real_time_(lab, examinee, real_, in_real_time) {}

Controls::Likeness Controls::replay_in_real_time(const Transcript& lost, const Phrasing& phrasing) {
  const auto as_printed = [&](const std::string& reply) { return phrasing.without_masked_text(reply); };
  const auto without_numbers = [](const std::string& reply) { return shape_of(reply); };
  Likeness least = Likeness::same;
  Transcript asked = lost;
  for (const bool patient : {false, true}) {
    asked.run.patient = patient;
    RecordingRunner recorder(real_);
    auto time_left = 6000ms;
    ControlRunner runner(recorder, in_real_time, &time_left);
    Transcript again;
    bool is_whole = false;
    try {
      again = replay(runner, asked);
      is_whole = !ran_out_of_time(again.ending);
    } catch (const ControlRunner::OutOfTime&) {
      for (const Transcript& run : recorder.dialogues) {
        again.turns.insert(again.turns.end(), run.turns.begin(), run.turns.end());
        again.guessed |= run.guessed;
      }
    }
    time_for_replays_ -= 6000ms - time_left;
    const bool ends_alike = !is_whole || (again.turns.size() == lost.turns.size() && again.ending == lost.ending);
    if (!(is_whole ? is_repeated(lost, again, phrasing) : is_the_start_of(again, lost, as_printed))) {
      const bool is_like_it = ends_alike && is_the_start_of(again, lost, without_numbers);
      least = is_like_it ? Likeness::same_but_for_numbers : Likeness::different;
    }
    // Only beside a timer does it matter how soon a person types.
    if (!again.guessed || least != Likeness::same) break;
  }
  return least;
}

/// A control moves the clock, and with it the numbers of a generator that is seeded from the clock again and again.
/// If moving the clock alone has the same effect, the control shows nothing, and the lab's seed decides.
bool Controls::turns_on_the_clocks_value(const Case& lost, const Finding& loss, const Finding& in_control,
                                         int moments) {
  // Standing still is no matter of luck, and takes long to see.
  if (loss.transcript.ending == Ending{Exceeded{Resource::wall}}) return false;
  for (int moment = 1; moment <= moments; ++moment) {
    // By whole milliseconds, and too few to reach another second, so that the times it measures stay the same.
    const auto move = [&](RunSettings& run) { run.circumstances.later_by = moment * 37'007ms; };
    Way later(lab_, examinee_, real_, move, &time_for_moments_);
    const Finding found = later.examiner.examine(lost);
    if (time_for_moments_ <= 0ms) return false;
    if (in_control.is_pass() ? found.is_pass() : !go_alike(found, loss)) return true;
  }
  return false;
}

std::optional<Finding> Controls::examine_under(Control& control, const Case& lost, const Finding& loss) {
  const auto is_cut_short = [&](const Finding& found) {
    return (&control == &real_time_ && ran_out_of_time(found.transcript.ending)) ||
           (outcome_of(found) == Outcome::error && control.time_left <= 0ms);
  };
  Finding found = control.first.examiner.examine(lost);
  if (is_cut_short(found)) return std::nullopt;
  if (outcome_of(found) == Outcome::error) return found;
  const bool is_no_better = costs_points(found) && (go_alike(found, loss) || found.share < loss.share ||
                                                    (found.share == loss.share && found.turn < loss.turn));
  if (is_no_better) return loss;

  const Finding again = control.second.examiner.examine(lost);
  if (!go_alike(found, again) || is_cut_short(again)) {
    if ((costs_points(found) && costs_points(again)) || turns_on_the_clocks_value(lost, loss, found, 40)) return loss;
    return because_of(is_cut_short(again) ? FindingKind::control_unfinished : FindingKind::control_disagrees, loss);
  }
  // Luck that holds twice is common luck, which a few moments will show.
  if (!overturned_.contains(loss.kind) && turns_on_the_clocks_value(lost, loss, found, 16)) return loss;
  overturned_.insert(loss.kind);
  // A pass keeps no dialogue, since the times that it printed would differ from one grading to the next.
  if (found.is_pass()) return Finding{.kind = FindingKind::passed, .cause = loss.kind};
  // The first fault was Viva's, and hid this one. It is not shown with times that differ from one grading to the next.
  if (costs_points(found) && found.share == loss.share && found.transcript.turns != again.transcript.turns) return loss;
  control.change(found.transcript.run);
  return found;
}

Finding Controls::settle(const Case& lost, const Finding& loss, const Phrasing& phrasing) {
  const bool was_felt = loss.transcript.interference.was_felt;
  if (!was_felt && loss.transcript.ending != Ending{Exceeded{Resource::reply}}) return loss;
  Finding left = was_felt ? examine_under(running_clock_, lost, loss).value_or(loss) : loss;
  if (!costs_points(left) || left.transcript.turns.empty()) return left;

  const std::pair kind(left.kind, left.cause);
  if (!has_differed_ && (upheld_.contains(kind) || time_for_replays_ <= 0ms)) return left;
  const Likeness likeness =
      time_for_replays_ > 0ms ? replay_in_real_time(left.transcript, phrasing) : Likeness::different;
  if (likeness == Likeness::same) {
    upheld_.insert(kind);
    return left;
  }
  has_differed_ |= likeness == Likeness::different;
  if (auto found = examine_under(real_time_, lost, left)) return std::move(*found);
  return likeness == Likeness::different ? because_of(FindingKind::control_unfinished, std::move(left)) : left;
}

}  // namespace viva
