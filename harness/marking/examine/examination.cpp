#include "marking/examine/examination.hpp"

#include <algorithm>
#include <stdexcept>

#include "marking/examine/case_examiner.hpp"
#include "marking/examine/confirmation.hpp"
#include "marking/examine/examiner.hpp"
#include "running/dialogue/recording_runner.hpp"

namespace viva {
namespace {

/// The finding of a case whose `needs` have not all passed. If one failed, the case is blocked, or takes the outcome of
/// its `otherwise`. If one is undecided, so is the case.
std::optional<Finding> unmet_need(const Case& needing, const Findings& findings) {
  std::optional<Finding> open;
  for (const auto& name : needing.prerequisites) {
    const Finding& needed = findings.at(name);
    if (costs_points(needed) && !needing.otherwise.empty())
      return unmet_need({.prerequisites = {needing.otherwise}}, findings).value_or(Finding{FindingKind::passed});
    if (costs_points(needed))
      return because_of(FindingKind::need_failed, {.kind = needed.kind, .cause = needed.cause, .expected = name});
    if (!needed.is_pass())
      open = {
          .kind = outcome_of(needed) == Outcome::review ? FindingKind::need_in_review : FindingKind::need_not_graded,
          .expected = name};
  }
  return open;
}

std::vector<const Case*> cases_for(const Examinee& examinee, const Lab& lab) {
  if (!examinee.cases.empty()) return examinee.cases;
  std::vector<const Case*> cases;
  cases.reserve(lab.cases.size());
  for (const Case& each : lab.cases) cases.push_back(&each);
  return cases;
}

/// Sources can be read although they do not build.
Findings without_a_program(const PreparedLab& lab, const Examinee& examinee, Finding cause, Findings findings) {
  Profile profile = blank_profile(lab);
  profile.sources = examinee.sources;
  const auto read = [&](const auto& kind) { return kind.examine({profile, nullptr}); };
  for (const Case* each : cases_for(examinee, lab)) {
    cause.call = each->target().call ? each->target().call->text : "";
    const bool can_be_read = each->needs.sources && !profile.sources.empty() && costs_points(cause);
    findings.try_emplace(each->heading.name,
                         can_be_read ? unmet_need(*each, findings).value_or(std::visit(read, each->kind)) : cause);
  }
  return findings;
}

AsideAnswers answers_on(const Route& route) {
  AsideAnswers answers{.quit = route.quit};
  for (const Route::Answer& each : route.opening) answers.before[each.inputs + 1].push_back(each.answer);
  return answers;
}

/// Takes out of `open` the cases whose needs are decided, or of those the ones that students see soonest. What is
/// hidden then comes last, and cannot change how the others went.
std::vector<const Case*> take_next_cases(std::vector<const Case*>& open, const Findings& findings) {
  std::vector<const Case*> next = open;
  std::erase_if(next, [&](const Case* each) {
    return !std::ranges::all_of(each->rests_on(), [&](const std::string& name) { return findings.contains(name); });
  });
  if (next.empty()) throw std::logic_error("a case needs one that is not examined");
  const auto visibility = [](const Case* each) { return each->heading.visible; };
  const Visibility soonest = visibility(std::ranges::min(next, {}, visibility));
  std::erase_if(next, [&](const Case* each) { return visibility(each) != soonest; });
  std::erase_if(open, [&](const Case* each) { return std::ranges::count(next, each) > 0; });
  return next;
}

/// A pass keeps at most one of its case's dialogues, so the case is played again to record them all.
void record_for_memory(const Case& passed, CaseExaminer& examiner, Runner& runner, Examination& examination) {
  // The examiner's own dialogues are not the case's.
  examiner.profile();
  RecordingRunner recorder(runner);
  const Finding again = examiner.examine(passed, recorder);
  if (again.is_pass()) {
    examination.to_check_for_memory[passed.heading.name] = std::move(recorder.dialogues);
  } else {
    examination.findings.at(passed.heading.name) =
        outcome_of(again) == Outcome::error ? again : Finding{FindingKind::memory_unchecked};
  }
}

/// Students read these, so no hidden case has a say.
Notes notes_on(const std::vector<const Case*>& cases, const Findings& findings, const Profile& profile,
               Runner& runner) {
  const bool held_its_window = std::ranges::any_of(cases, [&](const Case* each) {
    return each->heading.is_shown(false) && findings.at(each->heading.name).transcript.held_after;
  });
  const AsideAnswers answers =
      profile.route && !profile.route->is_by_the_rules ? answers_on(*profile.route) : AsideAnswers{};
  Notes notes;
  if (held_its_window) notes.push_back({Note::held_window});
  if (profile.crash_by_chance) notes.push_back({Note::crashes_by_chance});
  if (!answers.empty()) notes.push_back({.kind = Note::asides_answered, .answers = answers});
  if (runner.disturbance() == Runner::Disturbance::chance_and_time) notes.push_back({Note::escaped_chance});
  return notes;
}

}  // namespace

Examination examine_all(const PreparedLab& lab, const Examinee& examinee, const Findings& known) {
  if (const auto* cause = std::get_if<Finding>(&examinee.program))
    return {without_a_program(lab, examinee, *cause, known)};
  Runner& runner = *std::get<Runner*>(examinee.program);
  CaseExaminer plain(lab, examinee, runner);
  CaseExaminer warm(lab, examinee, examinee.warm != nullptr ? *examinee.warm : runner);
  CaseExaminer& quickest = examinee.warm != nullptr ? warm : plain;
  Confirmation confirmation(lab, examinee, plain);

  const std::vector<const Case*> all = cases_for(examinee, lab);
  std::vector<const Case*> open = all;
  std::erase_if(open, [&](const Case* each) { return known.contains(each->heading.name); });
  Examination examination{known};
  Findings& findings = examination.findings;
  while (!open.empty()) {
    std::vector<const Case*> cases;
    for (const Case* each : take_next_cases(open, findings)) {
      // One that waits for a review is examined all the same, so that it can follow the instructor's decision.
      if (auto unmet = unmet_need(*each, findings); unmet && unmet->kind != FindingKind::need_in_review) {
        findings[each->heading.name] = std::move(*unmet);
      } else {
        cases.push_back(each);
      }
    }
    std::vector<Finding> found = confirmation.confirm_losses(cases, quickest.examine(cases));
    for (std::size_t number = 0; number < cases.size(); ++number) {
      const Case& each = *cases[number];
      const bool has_passed = (findings[each.heading.name] = std::move(found[number])).is_pass();
      if (has_passed && examinee.checks_memory && each.run() != nullptr && each.run()->clean_memory)
        record_for_memory(each, plain, runner, examination);
    }
  }
  examination.notes = notes_on(all, findings, (plain.is_calibrated() ? plain : quickest).profile(), runner);
  return examination;
}

void apply_needs(const std::vector<const Case*>& cases, Examination& examination) {
  for (const Case* each : cases) {
    auto obstacle = unmet_need(*each, examination.findings);
    if (!obstacle) continue;
    Finding& finding = examination.findings.at(each->heading.name);
    if (obstacle->kind == FindingKind::need_in_review) examination.held_back[each->heading.name] = std::move(finding);
    finding = std::move(*obstacle);
  }
}

}  // namespace viva
