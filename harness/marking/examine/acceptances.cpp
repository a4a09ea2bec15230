
#include "marking/examine/dialogues.hpp"
#include "marking/examine/likeness.hpp"

namespace viva {

Finding examine_acceptances(const Dialogue& examined, const Profile& profile, Runner& runner) {
  for (std::size_t step = 0; step < examined.script.size(); ++step) {
    if (!examined.script[step].is<Accept>()) continue;
    // This is the trial of a refusal, with the opposite outcome wanted.
    Dialogue with = examined;
    with.script[step].action = Refuse{examined.script[step].input()};
    Dialogue without = examined;
    without.script.erase(without.script.begin() + static_cast<std::ptrdiff_t>(step));
    // Where the task goes on and the case passes, which it does not without the input, the input has counted.
    const Finding as_written = examine_script(examined, profile, runner);
    if (as_written.is_pass() && exchanges_of(as_written.transcript).back().step > step &&
        !examine_script(without, profile, runner).is_pass())
      continue;
    const Playthrough variant = play_through(with, profile, runner);
    // An input after which nothing more is asked was not asked for again.
    if (variant.dropped.empty() || variant.ends_at_a_refusal()) continue;
    const Playthrough clean = play_through(without, profile, runner);
    const Exchange& typed = variant.dropped.back();
    // An input may leave the length alone and count all the same, as a mark does in a mean. Where there are turns,
    // what differs then is only a turn that was lost.
    const bool shows_turns =
        variant.lasts_as_long_as(clean) && mean_the_same(clean, variant, profile.phrasing).has_value();
    if (keeps_progress(clean, variant, profile.phrasing) &&
        (looks_refused(variant, typed, clean) || !first_divergence(clean, variant, profile.phrasing) || shows_turns)) {
      return {.kind = FindingKind::refused_good_input,
              .turn = typed.turn,
              .input = typed.input,
              .transcript = variant.transcript};
    }
  }
  return examine_script(examined, profile, runner);
}

}  // namespace viva
