#include "marking/examine/examiner.hpp"

#include "marking/examine/dialogues.hpp"

namespace viva {

Finding examine_dialogue(const Dialogue& written, const Profile& profile, Runner& runner) {
  const auto fitted = fit_to_program(written, profile);
  if (const auto* obstacle = std::get_if<Finding>(&fitted)) return *obstacle;
  const auto& dialogue = std::get<Dialogue>(fitted);
  if (has_step<Refuse>(dialogue.script)) return examine_refusals(dialogue, profile, runner);
  return has_step<Accept>(dialogue.script) ? examine_acceptances(dialogue, profile, runner)
                                           : examine_script(dialogue, profile, runner);
}

Finding examine(const Case& examined, const Profile& profile, Runner& runner) {
  const auto by_its_kind = [&](const auto& kind) { return kind.examine({profile, &runner}); };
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
