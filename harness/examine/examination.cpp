#include "examine/examination.hpp"

#include <algorithm>
#include <functional>

#include "dialogue/recording_runner.hpp"
#include "examine/calibrate.hpp"
#include "examine/examiner.hpp"
#include "examine/steadiness.hpp"
#include "judge/source_judge.hpp"
#include "wording/notes.hpp"

namespace viva {
namespace {

/// Does `work`, and turns an exception into a finding.
std::optional<Finding> obstacle_to(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const ForeignProgram& error) {
    return Finding{.kind = Found::made_for_elsewhere, .actual = error.what()};
  } catch (const std::exception& error) {
    return fault_of_ours(error);
  }
}

/// The finding of a case whose `needs` have not all passed. If one failed, the case is blocked, or takes the outcome of
/// its `otherwise`. If one is undecided, so is the case.
std::optional<Finding> unmet_need(const Case& needing, const Findings& findings) {
  std::optional<Finding> open;
  for (const auto& name : needing.needs) {
    const Finding& needed = findings.at(name);
    if (costs_points(needed) && !needing.otherwise.empty())
      return unmet_need({.needs = {needing.otherwise}}, findings).value_or(Finding{Found::passed});
    if (costs_points(needed))
      return because_of(Found::need_failed, {.kind = needed.kind, .cause = needed.cause, .expected = name});
    if (!needed.is_pass())
      open = {.kind = outcome_of(needed) == Outcome::review ? Found::need_in_review : Found::need_not_graded,
              .expected = name};
  }
  return open;
}

Finding read_sources(const SourceRules& rules, const Lab& lab, const FileSet& sources) {
  return sources.empty() ? Finding{Found::no_source} : judge_source(rules, sources, lab);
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
  const FileSet& sources = examinee.sources;
  for (const Case* one : cases_for(examinee, lab)) {
    const Case& each = *one;
    if (const auto* call = each.as<Call>()) cause.call = call->text;
    const bool can_be_read = each.as<SourceRules>() != nullptr && !sources.empty() && costs_points(cause);
    findings.try_emplace(
        each.heading.name,
        can_be_read ? unmet_need(each, findings).value_or(read_sources(*each.as<SourceRules>(), lab, sources)) : cause);
  }
  return findings;
}

AsideAnswers answers_on(const Route& route) {
  AsideAnswers answers{.quit = route.quit};
  for (const Route::Answer& each : route.opening) answers.before[each.inputs + 1].push_back(each.answer);
  return answers;
}

Profile profile_of(const PreparedLab& lab, const Examinee& examinee, Runner& runner) {
  Profile profile = blank_profile(lab);
  const bool warms_up = examinee.cases.empty() || examinee.cases.front()->is_on_main_program();
  if (warms_up) {
    if (auto obstacle = obstacle_to([&] { profile = calibrate(lab, examinee.given_answers, runner); }))
      profile.locked_out = std::move(obstacle);
  }
  profile.speech.encoding_is_unsure = examinee.encoding_is_unsure;
  return profile;
}

Finding examine_or_read(const Case& examined, const Lab& lab, const Examinee& examinee, const Profile& profile,
                        Runner& runner) {
  Finding finding;
  const auto* rules = examined.as<SourceRules>();
  auto obstacle = obstacle_to([&] {
    finding = rules != nullptr ? read_sources(*rules, lab, examinee.sources) : examine(examined, profile, runner);
  });
  if (obstacle) return std::move(*obstacle);
  return finding;
}

/// If the replays themselves cannot be made, no dialogue that they were to confirm may cost points.
void replay_losses(const std::vector<const Case*>& cases, const Speech& speech, Runner& runner, Findings& findings) {
  std::vector<Finding*> fresh;
  fresh.reserve(cases.size());
  for (const Case* each : cases) fresh.push_back(&findings.at(each->heading.name));
  const auto obstacle = obstacle_to([&] { review_what_does_not_repeat(fresh, speech, runner); });
  if (!obstacle) return;
  for (Finding* finding : fresh) {
    if (costs_points(*finding) && !finding->transcript.turns.empty()) *finding = *obstacle;
  }
}

/// What takes the place of the pass of a `clean-memory` case, if anything does.
std::optional<Finding> memory_fault_in(const Case& passed, const Examinee& examinee, const Profile& profile,
                                       Runner& runner) {
  if (!examinee.check_memory || passed.run() == nullptr || !passed.run()->clean_memory) return std::nullopt;
  std::optional<Finding> fault;
  auto obstacle = obstacle_to([&] {
    // A pass keeps at most one of the case's dialogues, so the case is played again to record them all.
    RecordingRunner recorder(runner);
    examine(passed, profile, recorder);
    fault = examinee.check_memory(std::move(recorder.dialogues));
  });
  if (obstacle) return obstacle;
  return fault;
}

std::vector<std::string> notes_on(const Findings& findings, const Profile& profile, Runner& runner) {
  const bool held_its_window =
      std::ranges::any_of(findings, [](const auto& each) { return each.second.transcript.held_after.has_value(); });
  std::vector<std::string> notes{
      held_its_window ? note_on_a_held_window() : "", profile.route ? note_on_asides(answers_on(*profile.route)) : "",
      runner.disturbance() == Runner::Disturbance::chance_and_time ? note_on_escaped_chance() : ""};
  std::erase(notes, "");
  return notes;
}

}  // namespace

Examination examine_all(const PreparedLab& lab, const Examinee& examinee, const Findings& known) {
  if (const auto* cause = std::get_if<Finding>(&examinee.program))
    return {without_a_program(lab, examinee, *cause, known)};
  Runner& runner = *std::get<Runner*>(examinee.program);
  const Profile profile = profile_of(lab, examinee, runner);

  // Each case gets its entry now, so that those that run side by side never change the map itself.
  Findings findings = known;
  std::vector<const Case*> open;
  for (const Case* each : cases_for(examinee, lab)) {
    if (findings.try_emplace(each->heading.name).second) open.push_back(each);
  }
  const auto settle = [&](const Case& each, Runner& own) {
    auto unmet = unmet_need(each, findings);
    findings.at(each.heading.name) = unmet ? std::move(*unmet) : examine_or_read(each, lab, examinee, profile, own);
    return true;
  };
  // These come last, one by one: a case that needs others, and an exploration, which keeps all runners busy by itself.
  const auto in_turn = std::ranges::stable_partition(
      open, [](const Case* each) { return each->needs.empty() && each->as<Exploration>() == nullptr; });
  runner.side_by_side(open.size() - in_turn.size(),
                      [&](std::size_t number, Runner& own) { return settle(*open[number], own); });
  for (const Case* each : in_turn) settle(*each, runner);

  replay_losses(open, profile.speech, runner, findings);
  for (const Case* each : open) {
    Finding& finding = findings.at(each->heading.name);
    if (!finding.is_pass()) continue;
    if (auto fault = memory_fault_in(*each, examinee, profile, runner)) finding = std::move(*fault);
  }
  // A failure that others were blocked by may have become a review, and a pass a failure.
  for (const Case* each : in_turn) {
    if (auto obstacle = unmet_need(*each, findings)) findings.at(each->heading.name) = std::move(*obstacle);
  }
  std::vector<std::string> notes = notes_on(findings, profile, runner);
  return {std::move(findings), std::move(notes)};
}

}  // namespace viva
