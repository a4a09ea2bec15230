#include <algorithm>
#include <set>
#include <utility>

#include "marking/examine/confirmation.hpp"
#include "marking/examine/dialogues.hpp"
#include "marking/examine/likeness.hpp"
#include "marking/judge/judge.hpp"

namespace viva {
namespace {

/// What `compare: taken` tries, to see what a program does after a number that it surely refuses.
const std::vector<std::string> far_out_of_range{"999", "-9"};

/// With only the refusals at the steps that are `wanted`.
Dialogue with_refusals(Dialogue dialogue, const std::function<bool(std::size_t)>& wanted) {
  const Script all = std::exchange(dialogue.script, {});
  for (std::size_t step = 0; step < all.size(); ++step) {
    if (!all[step].is<Refuse>() || wanted(step)) dialogue.script.push_back(all[step]);
  }
  return dialogue;
}

class RefusalTrial {
 public:
  RefusalTrial(const Dialogue& examined, const Profile& profile, Runner& runner)
      : examined_(examined),
        profile_(profile),
        phrasing_(profile.phrasing),
        runner_(runner),
        clean_(play_through(with_refusals(examined, [](std::size_t /*step*/) { return false; }), profile, runner)) {}

  Finding finding() const {
    if (auto fault = judge_clean_dialogue()) return *fault;
    if (examined_.sameness == Sameness::turn) return try_each_alone();
    Dialogue chosen = examined_;
    if (auto obstacle = choose_inputs(chosen)) return *obstacle;
    const Playthrough variant = play(chosen);
    if (variant.dropped.empty()) return judge_script(chosen, variant.transcript, phrasing_);
    const std::optional<Finding> of_all = fault_in(variant);
    if (!of_all) return judge_other_steps(variant);
    // The first refusal that makes a difference is the one to tell of, by itself if that shows it.
    Playthrough before = clean_;
    for (const Exchange& refused : variant.dropped) {
      Playthrough after = play(with_refusals(chosen, [&](std::size_t step) { return step <= refused.step; }));
      const bool adds_nothing = after.lasts_as_long_as(before) && after.transcript.ending == before.transcript.ending &&
                                !first_divergence(before, after, phrasing_);
      if (auto fault = adds_nothing ? std::nullopt : fault_in(after)) {
        const auto alone =
            fault_in(play(with_refusals(chosen, [&](std::size_t step) { return step == refused.step; })));
        return alone && alone->kind == fault->kind ? *alone : *fault;
      }
      before = std::move(after);
    }
    // No refusal showed the fault again, although the last of those runs had the variant's very inputs. If it played
    // differently, the program does not repeat.
    return is_repeated(variant.transcript, before.transcript, phrasing_) ? judge_other_steps(variant)
                                                                         : because_of(FindingKind::unsteady, *of_all);
  }

 private:
  Playthrough play(const Dialogue& dialogue) const {
    return play_through(dialogue, profile_, runner_, exchanges_of(clean_.transcript).size() + spare_inputs);
  }

  Likeness likeness(const Playthrough& base, const Playthrough& other, Sameness sameness) const {
    return likeness_of(base, other, sameness, profile_, runner_);
  }

  /// With nothing sound to compare against, the case is blocked. It never passes by default.
  std::optional<Finding> judge_clean_dialogue() const {
    Dialogue strict = clean_.dialogue;
    // A crash counts as the end only where something shows that it came at the end.
    const auto checks_length = [](const Step& step) { return step.is<Finish>() && step.as<Finish>()->lasts; };
    if (strict.end.kind == ExpectedEnd::Kind::anything && !profile_.ends_badly &&
        std::ranges::none_of(strict.script, checks_length) && judge_mishap(clean_.transcript, strict.end))
      strict.end = {};
    Finding finding = judge_script(strict, clean_.transcript, phrasing_);
    if (finding.is_pass()) return std::nullopt;
    const bool blocks = costs_points(finding) && reason_of(finding) != Reason::wrong_output &&
                        reason_of(finding) != Reason::exit_status;
    return blocks ? because_of(FindingKind::clean_run_fails, std::move(finding)) : finding;
  }

  /// What the variant's last refused input is to blame for, if anything differs.
  std::optional<Finding> fault_in(const Playthrough& variant) const {
    if (variant.dropped.empty()) return std::nullopt;
    auto mishap =
        variant.transcript.ending != clean_.transcript.ending ? judge_mishap(variant.transcript) : std::nullopt;
    if (mishap) mishap->transcript = variant.transcript;
    if (mishap && variant.ends_at_a_refusal()) return mishap;
    const Likeness found = likeness(clean_, variant, examined_.sameness);
    auto lost = keeps_progress(clean_, variant, phrasing_) ? turn_lost_in(variant, clean_, phrasing_) : std::nullopt;
    const bool minds_turns = examined_.sameness == Sameness::turn || examined_.sameness == Sameness::meaning;
    if ((found == Likeness::same && !(lost && minds_turns)) || is_charged_elsewhere(variant)) return std::nullopt;
    Finding fault = explain_divergence(clean_, variant, phrasing_);
    // An input that was taken is the first thing to mend, whatever came of it.
    const bool was_taken = fault.kind == FindingKind::accepted_bad_input;
    if (mishap && !was_taken) return mishap;
    if (lost && (found == Likeness::same || !was_taken)) return lost;
    if (found == Likeness::different) return fault;
    return because_of(found == Likeness::unreadable ? FindingKind::unreadable_change : FindingKind::chance_decides,
                      std::move(fault));
  }

  /// With just one refusal: `input`, in the place of the one at `step`.
  Playthrough play_only(std::size_t step, const std::string& input) const {
    Dialogue single = examined_;
    single.script[step].action = Refuse{input};
    return play(with_refusals(std::move(single), [&](std::size_t each) { return each == step; }));
  }

  std::optional<std::string> first_refused(std::size_t step, const std::vector<std::string>& inputs) const {
    const auto refused = std::ranges::find_if(
        inputs, [&](const std::string& input) { return keeps_progress(clean_, play_only(step, input), phrasing_); });
    return refused == inputs.end() ? std::nullopt : std::optional(*refused);
  }

  /// Settles which inputs the `refuse-any` and `refuse-also` steps type.
  std::optional<Finding> choose_inputs(Dialogue& chosen) const {
    std::set<std::size_t> left_out;
    for (std::size_t step = 0; step < chosen.script.size(); ++step) {
      auto* refuse = std::get_if<Refuse>(&chosen.script[step].action);
      if (refuse == nullptr || refuse->which == Refuse::Which::always) continue;
      if (refuse->which == Refuse::Which::if_refused_alone) {
        if (likeness(clean_, play_only(step, refuse->input), Sameness::all) != Likeness::same) left_out.insert(step);
      } else if (const auto input = first_refused(step, refuse->others)) {
        refuse->input = *input;
      } else {
        return Finding{.kind = FindingKind::refuses_none, .names = refuse->others};
      }
    }
    chosen = with_refusals(std::move(chosen), [&](std::size_t step) { return !left_out.contains(step); });
    return std::nullopt;
  }

  /// For `compare: turn`. Together, two lost turns could make up for each other.
  Finding try_each_alone() const {
    Finding finding{FindingKind::refuses_none};
    for (std::size_t step = 0; step < examined_.script.size(); ++step) {
      if (!examined_.script[step].is<Refuse>()) continue;
      const Playthrough alone = play_only(step, examined_.script[step].input());
      if (!finding.is_pass()) finding.names.push_back(examined_.script[step].input());
      if (!keeps_progress(clean_, alone, phrasing_)) continue;
      std::optional<Finding> fault = fault_in(alone);
      // A no-op that is taken passes the turn too.
      if (fault && std::ranges::count(phrasing_.vocabulary.no_ops, examined_.script[step].input()) > 0 &&
          !is_objected_to(alone.dropped.back(), clean_, phrasing_))
        continue;
      finding = fault.value_or(judge_other_steps(alone));
      if (!finding.is_pass()) break;
    }
    return finding;
  }

  /// The variant with `input` in the place of the inputs that may be compared with it, and no other refusal.
  Playthrough play_in_their_place(const Playthrough& variant, const std::string& input) const {
    Dialogue model = variant.dialogue;
    const auto is_compared = [&](std::size_t step) { return !inputs_like(variant.dialogue.script[step]).empty(); };
    for (std::size_t step = 0; step < model.script.size(); ++step) {
      if (is_compared(step)) model.script[step].action = Refuse{input};
    }
    return play(with_refusals(std::move(model), is_compared));
  }

  /// The inputs whose effects are not held against this step's.
  std::vector<std::string> inputs_like(const Step& step) const {
    const auto* refuse = step.as<Refuse>();
    if (refuse == nullptr || refuse->which != Refuse::Which::always) return {};
    return refuse->others.empty() && examined_.sameness == Sameness::taken ? far_out_of_range : refuse->others;
  }

  /// True when the inputs were refused, and what changed also changes after other inputs that are.
  bool is_charged_elsewhere(const Playthrough& variant) const {
    const auto step =
        std::ranges::find_if(variant.dialogue.script, [&](const Step& each) { return !inputs_like(each).empty(); });
    if (step == variant.dialogue.script.end() || !keeps_progress(clean_, variant, phrasing_)) return false;
    return std::ranges::any_of(inputs_like(*step), [&](const std::string& input) {
      const Playthrough model = play_in_their_place(variant, input);
      const auto refusals_shown = [&](const Playthrough& played) {
        return std::ranges::count_if(played.dropped,
                                     [&](const Exchange& each) { return looks_refused(played, each, clean_); });
      };
      return !model.dropped.empty() && keeps_progress(clean_, model, phrasing_) &&
             refusals_shown(model) <= refusals_shown(variant) &&
             likeness(model, variant, examined_.sameness) == Likeness::same;
    });
  }

  /// The checks of the replies to the refused inputs, and the end. The others held in the clean dialogue.
  Finding judge_other_steps(const Playthrough& variant) const {
    Dialogue rest = variant.dialogue;
    for (Step& step : rest.script) {
      if (!step.is<Refuse>()) step.checks.clear();
      if (auto* finish = std::get_if<Finish>(&step.action)) finish->lasts.reset();
    }
    return judge_script(rest, variant.transcript, phrasing_);
  }

  const Dialogue& examined_;
  const Profile& profile_;
  const Phrasing& phrasing_;
  Runner& runner_;
  Playthrough clean_;
};

}  // namespace

Finding examine_refusals(const Dialogue& examined, const Profile& profile, Runner& runner) {
  return RefusalTrial(examined, profile, runner).finding();
}

}  // namespace viva
