#include "marking/examine/examiner.hpp"

#include <stdexcept>

#include "marking/examine/acceptances.hpp"
#include "marking/examine/exploring.hpp"
#include "marking/examine/fixed_start.hpp"
#include "marking/examine/functions.hpp"
#include "marking/examine/player_games.hpp"
#include "marking/examine/refusals.hpp"
#include "marking/examine/scripts.hpp"
#include "marking/judge/stream_judge.hpp"
#include "running/dialogue/play.hpp"

namespace viva {
namespace {

Finding examine_kind(const Dialogue& dialogue, const Profile& profile, Runner& runner) {
  return examine_dialogue(dialogue, profile, runner);
}

/// The first failure, or else the first doubt.
Finding examine_kind(const Dialogues& dialogues, const Profile& profile, Runner& runner) {
  Finding worst{Found::passed};
  for (const Dialogue& each : dialogues.all) {
    Finding finding = examine_dialogue(each, profile, runner);
    if (costs_points(finding)) return finding;
    if (worst.is_pass()) worst = std::move(finding);
  }
  return worst;
}

Finding examine_kind(const Streams& streams, const Profile& profile, Runner& runner) {
  return judge_streams(streams, play(runner, streams), profile.speech.encoding_is_unsure);
}

Finding examine_kind(const Exploration& exploration, const Profile& profile, Runner& runner) {
  return examine_exploration(exploration, profile, runner);
}

Finding examine_kind(const PlayerCase& played, const Profile& profile, Runner& runner) {
  return examine_by_player(played, profile, runner);
}

Finding examine_kind(const Call& call, const Profile& /*profile*/, Runner& runner) {
  return examine_call(call, runner);
}

Finding examine_kind(const UnitTests& tests, const Profile& /*profile*/, Runner& runner) {
  return examine_tests(tests, runner);
}

Finding examine_kind(const Builds& /*builds*/, const Profile& /*profile*/, Runner& /*runner*/) {
  return {Found::passed};
}

Finding examine_kind(const SourceRules& /*rules*/, const Profile& /*profile*/, Runner& /*runner*/) {
  throw std::logic_error("source rules are read, not played");
}

}  // namespace

Finding examine_dialogue(const Dialogue& written, const Profile& profile, Runner& runner) {
  const auto fitted = fit_to_program(written, profile);
  if (const auto* obstacle = std::get_if<Finding>(&fitted)) return *obstacle;
  const auto& dialogue = std::get<Dialogue>(fitted);
  if (has_step<Refuse>(dialogue.script)) return examine_refusals(dialogue, profile, runner);
  return has_step<Accept>(dialogue.script) ? examine_acceptances(dialogue, profile, runner)
                                           : examine_script(dialogue, profile, runner);
}

Finding examine(const Case& examined, const Profile& profile, Runner& runner) {
  // A run on a whole input answers no asides, so it does not matter whether a way in was found.
  if (const auto* streams = examined.as<Streams>()) return examine_kind(*streams, profile, runner);
  if (profile.locked_out && examined.run() != nullptr) return *profile.locked_out;
  Finding finding = std::visit([&](const auto& kind) { return examine_kind(kind, profile, runner); }, examined.kind);
  if (profile.is_unproven && costs_points(finding)) finding = because_of(Found::unproven_way_in, std::move(finding));
  // A silence that was taken for a question may have been a pause, so the case is played again with longer waits.
  if (finding.is_pass() || !finding.transcript.guessed || profile.patient) return finding;
  Profile patient = profile;
  patient.patient = true;
  return examine(examined, patient, runner);
}

}  // namespace viva
