#include "marking/examine/examiner.hpp"

#include "marking/examine/dialogues.hpp"
#include "marking/examine/fixed_start.hpp"
#include "marking/examine/place.hpp"

namespace viva {
namespace {

Finding examine_by_its_steps(const Dialogue& dialogue, const Profile& profile, Runner& runner) {
  if (has_step<Refuse>(dialogue.script)) return examine_refusals(dialogue, profile, runner);
  return has_step<Accept>(dialogue.script) ? examine_acceptances(dialogue, profile, runner)
                                           : examine_script(dialogue, profile, runner);
}

/// A finding on a refusal rests on two runs, with the bad inputs and without. One that shows no run rests on the whole.
std::optional<Stray> stray_question_behind(const Finding& finding, Dialogue dialogue, const Profile& profile,
                                           Runner& runner) {
  const Transcript shown =
      finding.transcript.turns.empty() ? play_along(dialogue, profile, runner) : finding.transcript;
  if (auto stray = stray_question_in(shown, dialogue, profile, runner)) return stray;
  if (std::erase_if(dialogue.script, [](const Step& step) { return step.is<Refuse>(); }) == 0) return std::nullopt;
  return stray_question_in(play_along(dialogue, profile, runner), dialogue, profile, runner);
}

}  // namespace

Finding examine_dialogue(const Dialogue& written, const Profile& profile, Runner& runner) {
  constexpr std::size_t most_answers = 8;
  const auto fitted = fit_to_program(written, profile);
  if (const auto* obstacle = std::get_if<Finding>(&fitted)) return *obstacle;
  const auto& dialogue = std::get<Dialogue>(fitted);
  Finding finding = examine_by_its_steps(dialogue, profile, runner);
  if (finding.is_pass() && profile.crash_by_chance && dialogue.end.kind != ExpectedEnd::Kind::anything)
    return because_of(FindingKind::crashes_by_chance, *profile.crash_by_chance);
  if (finding.is_pass() || !profile.landmarks) return finding;
  std::optional<Stray> stray = stray_question_behind(finding, dialogue, profile, runner);
  const bool may_be_one_move_off = profile.fixed_start && !profile.fixed_start->size_is_shown;
  if (!stray && may_be_one_move_off && finding.kind == FindingKind::wrong_meaning)
    return because_of(FindingKind::start_not_shown, std::move(finding));
  if (!stray) return finding;
  Profile wiser = profile;
  if (stray->answer && wiser.route->anywhere.size() < most_answers &&
      wiser.route->anywhere.emplace(current_question(stray->asked), *stray->answer).second)
    return examine_dialogue(written, wiser, runner);
  return {
      .kind = FindingKind::place_lost, .turn = stray->asked.turns.size() - 1, .transcript = std::move(stray->asked)};
}

Finding examine(const Case& examined, const Profile& profile, Runner& runner) {
  const auto by_its_kind = [&](const auto& kind) {
    Finding finding = kind.examine({profile, &runner});
    // A crash or a passed limit is a fault whichever numbers were drawn.
    const bool is_open = examined.is_by_chance && costs_points(finding) && reason_of(finding) >= Reason::wrong_output &&
                         reason_of(finding) < Reason::crashed &&
                         (profile.sources.empty() || may_use_chance(profile.sources));
    return is_open ? because_of(FindingKind::draws_otherwise, std::move(finding)) : finding;
  };
  // Only a run on a terminal answers asides. For any other case it does not matter whether a way in was found.
  if (examined.run() == nullptr || examined.run()->input) return std::visit(by_its_kind, examined.kind);
  if (profile.locked_out) return *profile.locked_out;
  Finding finding = std::visit(by_its_kind, examined.kind);
  if (profile.is_unproven && costs_points(finding))
    finding = because_of(FindingKind::unproven_way_in, std::move(finding));
  // A silence that was taken for a question may have been a pause, so the case is played again with longer waits.
  if (finding.is_pass() || !finding.transcript.guessed || profile.patient) return finding;
  Profile patient = profile;
  patient.patient = true;
  return examine(examined, patient, runner);
}

}  // namespace viva
