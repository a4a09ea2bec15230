#include "grading/applying_marks.hpp"

#include <algorithm>

#include "wording/findings.hpp"

namespace viva {
namespace {

void apply_own(const SubmissionMarks& marks, SubmissionResult& submission) {
  submission.marks_are_stale = !marks.fingerprint.empty() && marks.fingerprint != submission.fingerprint;
  for (auto& [item, score] : submission.manual) {
    if (marks.manual.contains(item.name)) score = marks.manual.at(item.name);
  }
  for (CaseResult& result : submission.cases) {
    const auto decided = marks.cases.find(result.heading.name);
    if (decided == marks.cases.end()) continue;
    result.decision = {decided->second, result.decision ? result.decision->in_place_of : result.verdict.outcome};
    result.verdict.outcome = decided->second >= result.heading.points ? Outcome::pass : Outcome::fail;
  }
  if (marks.score) submission.overridden = marks.score;
  if (!marks.comment.empty()) submission.comment = marks.comment;
}

/// The lab's items are those of any other result.
SubmissionResult result_without_work(const std::string& id, const SubmissionResult& other) {
  SubmissionResult absent{.id = id, .fingerprint = nothing_handed_in, .manual = other.manual, .counts_manual = true};
  for (const CaseResult& each : other.cases) {
    CaseHeading heading = each.heading;
    heading.hint.clear();
    absent.cases.push_back({.heading = std::move(heading), .verdict = verdict_on({Found::no_submission})});
  }
  return absent;
}

}  // namespace

void add_absent_students(const Marks& marks, Result& result) {
  auto& submissions = result.submissions;
  for (const auto& [id, own] : marks) {
    const auto place = std::ranges::lower_bound(submissions, id, {}, &SubmissionResult::id);
    if (own.same_as.empty() && (place == submissions.end() || place->id != id))
      submissions.insert(place, result_without_work(id, submissions.front()));
  }
}

void apply_marks(const Marks& marks, Result& result) {
  auto& submissions = result.submissions;
  const auto place_of = [&](const std::string& id) {
    return std::ranges::lower_bound(submissions, id, {}, &SubmissionResult::id);
  };
  for (const auto& [id, own] : marks) {
    if (own.same_as.empty()) apply_own(own, *place_of(id));
  }
  for (const auto& [id, own] : marks) {
    if (own.same_as.empty()) continue;
    SubmissionResult shared = *place_of(own.same_as);
    auto place = place_of(id);
    if (place == submissions.end() || place->id != id) place = submissions.insert(place, {.id = id});
    shared.id = id;
    shared.name = std::move(place->name);
    shared.fingerprint = std::move(place->fingerprint);
    shared.reused = place->reused;
    shared.same_as = own.same_as;
    shared.comment.clear();
    const bool partners_are_stale = shared.marks_are_stale;
    apply_own(own, shared);
    shared.marks_are_stale |= partners_are_stale;
    *place = std::move(shared);
  }
}

}  // namespace viva
