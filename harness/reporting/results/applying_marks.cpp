#include <algorithm>
#include <utility>

#include "marking/wording/wording.hpp"
#include "reporting/results/marking.hpp"

namespace viva {
namespace {

/// The same rule as in examine/examination.cpp, on the outcomes as the instructor has left them.
Verdict verdict_after(const CaseResult::Wait& wait, const std::vector<CaseResult>& cases) {
  const auto verdict_of = [&](const std::string& name) -> const Verdict& {
    return std::ranges::find(cases, name, [](const CaseResult& each) { return each.heading.name; })->verdict;
  };
  const auto has_failed = [&](const std::string& name) {
    return verdict_of(name).outcome == Outcome::fail || verdict_of(name).outcome == Outcome::blocked;
  };
  const auto failed = std::ranges::find_if(wait.needs, has_failed);
  const bool has_a_stand_in = failed != wait.needs.end() && !wait.otherwise.empty();
  if (failed != wait.needs.end() && (!has_a_stand_in || has_failed(wait.otherwise)))
    return verdict_on({.kind = FindingKind::need_failed, .expected = has_a_stand_in ? wait.otherwise : *failed});
  for (const std::string& name : has_a_stand_in ? std::vector{wait.otherwise} : wait.needs) {
    if (verdict_of(name).outcome != Outcome::pass)
      return verdict_on({.kind = FindingKind::need_in_review, .expected = name});
  }
  return has_a_stand_in ? verdict_on({FindingKind::passed}) : wait.own;
}

void add_comment(const std::string& comment, SubmissionResult& submission) {
  // In older files, a comment is often repeated for each of the partners.
  if (!comment.empty() && comment != submission.comment)
    submission.comment += (submission.comment.empty() ? "" : "\n\n") + comment;
}

void apply_own(const SubmissionMarks& marks, SubmissionResult& submission) {
  submission.marks_are_stale = marks.fingerprints.size() > marks.fingerprints.count(submission.fingerprint);
  for (auto& [item, score] : submission.manual) {
    if (marks.manual.contains(item.name)) score = marks.manual.at(item.name);
  }
  for (CaseResult& result : submission.cases) {
    if (result.wait && !result.decision && !marks.cases.contains(result.heading.name))
      result.verdict = verdict_after(*result.wait, submission.cases);
    const auto decided = marks.cases.find(result.heading.name);
    if (decided != marks.cases.end()) {
      result.decision = {decided->second, result.decision ? result.decision->in_place_of : result.verdict.outcome};
      result.verdict.outcome = decided->second >= result.heading.points ? Outcome::pass : Outcome::fail;
    }
    if (result.decision && marks.reasons.contains(result.heading.name))
      result.decision->reason = marks.reasons.at(result.heading.name);
  }
  if (marks.score) submission.overridden = marks.score;
  if (marks.adjust) submission.adjust = marks.adjust->points_of(submission.max_score());
  if (marks.extension) submission.extension = marks.extension;
  submission.remarks.insert(submission.remarks.end(), marks.remarks.begin(), marks.remarks.end());
  add_comment(marks.comment, submission);
}

void charge_for_lateness(const std::optional<LatePolicy>& policy, SubmissionResult& submission) {
  if (!policy || !submission.lateness) return;
  const double maximum = submission.max_score();
  submission.lateness->grace = policy->grace;
  if (const auto days = submission.days_late()) {
    submission.lateness->penalty =
        std::min(static_cast<double>(*days) * policy->per_day.points_of(maximum), policy->at_most.points_of(maximum));
  } else {
    // Only the instructor knows by how much, and says so with an adjustment.
    submission.lateness->penalty = submission.adjust ? std::optional(0.0) : std::nullopt;
  }
}

/// `other` is any submission's result, and only lends the lab's cases and manual items.
SubmissionResult result_without_work(const std::string& id, const SubmissionResult& other) {
  SubmissionResult absent{.id = id, .fingerprint = nothing_handed_in, .manual = other.manual, .counts_manual = true};
  for (const CaseResult& each : other.cases) {
    CaseHeading heading = each.heading;
    heading.hint.clear();
    absent.cases.push_back({.heading = std::move(heading), .verdict = verdict_on({FindingKind::no_submission})});
  }
  return absent;
}

}  // namespace

void add_absent_students(const Marks& marks, Result& result) {
  auto& submissions = result.submissions;
  for (const auto& [id, own] : marks) {
    const auto place = std::ranges::lower_bound(submissions, id, {}, &SubmissionResult::id);
    if (place == submissions.end() || place->id != id)
      submissions.insert(place, result_without_work(id, submissions.front()));
  }
}

void apply_marks(const Marks& marks, const std::optional<LatePolicy>& late, Result& result) {
  auto& submissions = result.submissions;
  const auto place_of = [&](const std::string& id) {
    return std::ranges::lower_bound(submissions, id, {}, &SubmissionResult::id);
  };
  for (const auto& [id, own] : marks) {
    if (own.same_as.empty()) apply_own(own, *place_of(id));
  }
  for (SubmissionResult& submission : submissions) charge_for_lateness(late, submission);
  for (const auto& [id, own] : marks) {
    if (own.same_as.empty()) continue;
    const SubmissionResult& partner = *place_of(own.same_as);
    SubmissionResult& shared = *place_of(id);
    const auto own_work = std::make_shared<const SubmissionResult>(std::exchange(shared, partner));
    shared.id = id;
    shared.name = own_work->name;
    shared.fingerprint = own_work->fingerprint;
    shared.marked_versions = own_work->marked_versions;
    shared.reused = own_work->reused;
    shared.own_work = own_work;
    shared.same_as = own.same_as;
    apply_own(own, shared);
    charge_for_lateness(late, shared);
    shared.marks_are_stale |= partner.marks_are_stale;
    shared.differs_from_partner = shared.score() != partner.score();
  }
  for (const auto& [id, own] : marks) add_comment(own.private_comment, *place_of(id));
}

}  // namespace viva
