#include <fmt/core.h>

#include <algorithm>

#include "base/formats/digest.hpp"
#include "marking/grading/submission_grader.hpp"
#include "running/toolchain/stamps.hpp"

namespace viva {

std::string digest_of_setting(const AsideAnswers& answers, const Protections& protections) {
  std::vector<std::string> parts{viva_stamp(), digest_of(answers.quit),
                                 fmt::format("{} {} {} {} {} {} {}", protections.namespaces, protections.landlock,
                                             protections.seccomp, protections.unprivileged, protections.sees_waits,
                                             protections.fixes_addresses, protections.supplies_chance)};
  for (const auto& [input, before] : answers.before)
    parts.insert(parts.end(), {std::to_string(input), digest_of(before)});
  if (answers.other) parts.insert(parts.end(), {"other", *answers.other});
  return digest_of(parts);
}

std::map<std::string, CaseResult> still_standing(const Lab& lab, const SubmissionResult* earlier,
                                                 const std::string& basis) {
  std::map<std::string, CaseResult> kept;
  if (earlier == nullptr || basis.empty() || earlier->basis != basis) return kept;
  std::map<std::string, const CaseResult*> by_digest;
  for (const CaseResult& each : earlier->cases) {
    if (each.verdict.outcome != Outcome::error) by_digest[each.heading.digest] = &each;
  }
  for (const Case& each : lab.cases) {
    const bool reads_the_clock = each.run() != nullptr && each.run()->circumstances.clock == Circumstances::Clock::real;
    const bool needs_stand =
        std::ranges::all_of(each.rests_on(), [&](const std::string& name) { return kept.contains(name); });
    if (by_digest.contains(each.heading.digest) && !reads_the_clock && needs_stand)
      kept.emplace(each.heading.name, *by_digest.at(each.heading.digest));
  }
  return kept;
}

}  // namespace viva
