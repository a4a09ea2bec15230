#include "examine/examiner.hpp"

#include <stdexcept>

#include "examine/exploring.hpp"
#include "examine/refusals.hpp"
#include "examine/scripts.hpp"

namespace viva {
namespace {

Finding examine_kind(const Dialogue& dialogue, const Profile& profile, Runner& runner) {
  return has_step<Refuse>(dialogue.script) ? examine_refusals(dialogue, profile, runner)
                                           : examine_script(dialogue, profile, runner);
}

Finding examine_kind(const Exploration& exploration, const Profile& profile, Runner& runner) {
  return examine_exploration(exploration, profile, runner);
}

Finding examine_kind(const Builds& /*builds*/, const Profile& /*profile*/, Runner& /*runner*/) {
  return {Found::passed};
}

Finding examine_kind(const SourceRules& /*rules*/, const Profile& /*profile*/, Runner& /*runner*/) {
  throw std::logic_error("source rules are read, not played");
}

}  // namespace

Finding examine(const Case& examined, const Profile& profile, Runner& runner) {
  if (profile.locked_out && examined.run() != nullptr) return *profile.locked_out;
  Finding finding = std::visit([&](const auto& kind) { return examine_kind(kind, profile, runner); }, examined.kind);
  // Where silence stands in for the kernel's word, it may have been a pause. No mark is lost on a guess that short.
  if (finding.is_pass() || !finding.transcript.guessed || profile.patient) return finding;
  Profile patient = profile;
  patient.patient = true;
  return examine(examined, patient, runner);
}

}  // namespace viva
