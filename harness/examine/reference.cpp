#include "examine/reference.hpp"

#include <algorithm>

#include "dialogue/play.hpp"
#include "intake/submission_reader.hpp"
#include "judge/script_judge.hpp"
#include "text/control_codes.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

std::string about_the_reference(const Verdict& verdict) {
  return replace_all(verdict.message, "Your program", "It") +
         (verdict.details.empty() ? "" : "\n" + visible(verdict.details));
}

Program build_reference(const Lab& lab, Builder& builder, Sandbox& sandbox) {
  Submission reference = read_submission(lab.reference, {});
  if (!reference.refusal.empty())
    throw FileError(lab.file, lab.reference_line, "the reference cannot be read. " + reference.refusal);
  Built built = builder.build(std::move(reference.files), sandbox, reference.notes);
  if (const auto* verdict = std::get_if<Verdict>(&built)) {
    throw FileError(lab.file, lab.reference_line, "the reference cannot be run. " + about_the_reference(*verdict));
  }
  return std::get<Program>(std::move(built));
}

void take_replies(const Lab& lab, Case& following, const Program& reference, Sandbox& sandbox) {
  const Launch launch = reference.launch_with(following.arguments, following.limits);
  const auto require_pass = [&](const Verdict& verdict, const std::string& cause) {
    if (verdict.outcome == Outcome::pass) return;
    throw FileError(lab.file, following.line,
                    cause + about_the_reference(verdict) +
                        (verdict.reason == Reason::still_waiting ? " If that is meant, add 'end: waits'." : ""));
  };
  const Verdict first = judge_script(following, play(sandbox, launch, following.script));
  require_pass(first, "the reference fails this case. ");
  for (const Turn& turn : first.transcript.turns) following.script[turn.move].expected = {literal_pattern(turn.reply)};
  following.follows_reference = false;
  require_pass(judge_script(following, play(sandbox, launch, following.script)),
               "the reference prints something else each time, so no program could match it. ");
}

}  // namespace

void consult_reference(Lab& lab, Builder& builder, Sandbox& sandbox) {
  if (std::ranges::none_of(lab.cases, &Case::follows_reference)) return;
  const Program reference = build_reference(lab, builder, sandbox);
  for (Case& each : lab.cases) {
    if (each.follows_reference) take_replies(lab, each, reference, sandbox);
  }
}

}  // namespace viva
