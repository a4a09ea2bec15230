#include "examine/examiner.hpp"

#include "dialogue/play.hpp"
#include "judge/script_judge.hpp"

namespace viva {

Verdict Examiner::examine(const Case& examined) {
  Launch launch = program_.launch_with(examined.arguments, examined.limits);
  const auto attempt = [&] {
    return judge_script(examined, play(sandbox_, launch, examined.script,
                                       [&](const Transcript& so_far) { return worth_continuing(examined, so_far); }));
  };
  Verdict verdict = attempt();
  if (verdict.outcome != Outcome::fail || !verdict.transcript.guessed) return verdict;
  // Silence stood in for the kernel's word, and may have been a pause. No mark is lost on a guess that short.
  launch.quiet_period *= 8;
  return attempt();
}

}  // namespace viva
