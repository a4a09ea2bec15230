#include "reporting/pages/fault_groups.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/formats/digest.hpp"
#include "base/model/marks.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/wording/wording.hpp"
#include "reporting/evidence/faults.hpp"

namespace viva {
namespace {

/// A decided case stays with its group, where the decision can be seen and taken back.
Verdict as_found(const CaseResult& result) {
  if (result.wait) return verdict_on({.kind = FindingKind::need_in_review, .expected = result.wait->awaited});
  Verdict verdict = result.verdict;
  verdict.outcome = found_outcome(result);
  return verdict;
}

bool follows_from_a_failure(const Verdict& verdict, const SubmissionResult& submission) {
  return verdict.outcome == Outcome::blocked && verdict.reason != Reason::build_failed &&
         verdict.reason != Reason::missing_file && std::ranges::any_of(submission.cases, [&](const CaseResult& other) {
           return found_outcome(other) == Outcome::fail && other.verdict.reason == verdict.reason;
         });
}

/// One student's cases that seem to have one cause, by their positions, those with the fewest inputs first.
std::vector<std::vector<std::size_t>> faults_of(const SubmissionResult& submission) {
  std::vector<CaseResult> cases;
  for (const CaseResult& each : submission.cases) {
    Verdict& verdict = cases.emplace_back(CaseResult{.heading = each.heading, .verdict = as_found(each)}).verdict;
    if (follows_from_a_failure(verdict, submission)) verdict.outcome = Outcome::pass;
  }
  std::vector<std::vector<std::size_t>> faults;
  for (const auto& fault : faults_among(cases)) {
    auto& positions = faults.emplace_back();
    for (const CaseResult* each : fault) positions.push_back(static_cast<std::size_t>(each - cases.data()));
    std::ranges::sort(positions, {}, [&](std::size_t at) {
      return std::tuple(cases[at].verdict.kind == FindingKind::need_in_review, cases[at].verdict.turn, at);
    });
  }
  return faults;
}

/// The values of a finding that say what went wrong, without those that only say how the student words a prompt or
/// names a file.
std::vector<std::string> essence_of(const Verdict& verdict) {
  std::vector<std::string> values{name_of(verdict.outcome), verdict.input, format_number(verdict.share)};
  const auto& turns = verdict.transcript.turns;
  const std::string reply = verdict.turn < turns.size() ? turns[verdict.turn].reply : "";
  // What Viva could not read is not in the finding: "Player 1 is toast" is right where "Player 2 is toast" is wrong.
  if (verdict.outcome == Outcome::review) values.push_back(join(words_of(reply), " "));
  // How it shows that an input was taken depends on the wording.
  if (verdict.reason == Reason::accepted_bad_input || verdict.reason == Reason::changed_state) {
    values.push_back(name_of(*verdict.reason));
    return values;
  }
  values.insert(values.end(), {name_of(verdict.kind), name_of(verdict.cause), verdict.expected});
  // A result that was stored without its finding has only its words.
  if (verdict.kind == FindingKind::nothing || verdict.outcome == Outcome::error) values.push_back(verdict.message);
  if (turns.empty()) return values;
  values.insert(values.end(), {verdict.actual, join(verdict.names, "|")});
  if (verdict.kind == FindingKind::died_of_signal) values.push_back(std::to_string(verdict.count));
  if (verdict.difference && verdict.reason == Reason::wrong_output)
    values.insert(values.end(), {verdict.difference->expected.value_or(""), verdict.difference->actual.value_or("")});
  if (verdict.kind == FindingKind::number_missing) {
    for (const Token& token : tokens_of(reply)) {
      if (token.kind == Token::Kind::number) values.push_back(format_number(parse_number(token.text).value_or(0)));
    }
  }
  return values;
}

/// Equal for the same findings in the same cases, so that one decision is as fair to each student as to the one read.
std::string class_signature(const SubmissionResult& submission, std::vector<std::size_t> fault) {
  std::ranges::sort(fault);
  std::vector<std::string> parts;
  for (const std::size_t position : fault) {
    const CaseResult& result = submission.cases[position];
    parts.insert(parts.end(), {result.heading.name, digest_of(essence_of(as_found(result)))});
  }
  return digest_of(parts);
}

std::string quotation_of(const Verdict& verdict) {
  return verdict.difference && verdict.reason == Reason::wrong_output ? verdict.difference->actual.value_or("") : "";
}

}  // namespace

std::vector<FaultGroup> fault_groups(const Result& result) {
  std::vector<FaultGroup> groups;
  std::map<std::string, std::size_t> group_of;
  for (std::size_t student = 0; student < result.submissions.size(); ++student) {
    const SubmissionResult& submission = result.submissions[student];
    if (!submission.same_as.empty() || submission.fingerprint == nothing_handed_in) continue;
    for (std::vector<std::size_t>& fault : faults_of(submission)) {
      const auto [entry, is_new] = group_of.emplace(class_signature(submission, fault), groups.size());
      const Verdict shown = as_found(submission.cases[fault.front()]);
      if (is_new) groups.push_back({shown.outcome, shown.message, quotation_of(shown)});
      groups[entry->second].members.push_back({student, std::move(fault)});
    }
  }
  std::ranges::sort(groups, {}, [](const FaultGroup& group) {
    const FaultGroup::Member& first = group.members.front();
    return std::tuple(-std::ssize(group.members), first.submission, first.cases.front());
  });
  return groups;
}

std::vector<TagGroup> groups_by_tag(const std::vector<FaultGroup>& groups, const Result& result) {
  const std::string untagged = "Cases without a tag";
  std::map<std::string, TagGroup> by_label;
  for (std::size_t place = 0; place < groups.size(); ++place) {
    const FaultGroup& group = groups[place];
    if (group.outcome != Outcome::fail && group.outcome != Outcome::blocked) continue;
    std::vector<std::string> labels;
    for (const std::size_t position : group.members.front().cases) {
      const CaseResult& each = result.submissions[group.members.front().submission].cases[position];
      if (found_outcome(each) == Outcome::fail)
        labels.insert(labels.end(), each.heading.tags.begin(), each.heading.tags.end());
    }
    if (labels.empty()) labels.emplace_back(group.outcome == Outcome::blocked ? "Could not be tried" : untagged);
    for (const std::string& label : labels) {
      TagGroup& tagged = by_label.try_emplace(label, TagGroup{label}).first->second;
      tagged.groups.insert(place);
      for (const FaultGroup::Member& member : group.members) tagged.submissions.insert(member.submission);
    }
  }
  std::vector<TagGroup> tags;
  tags.reserve(by_label.size());
  for (auto& [label, tagged] : by_label) tags.push_back(std::move(tagged));
  std::ranges::stable_sort(
      tags, {}, [&](const TagGroup& each) { return std::pair(each.label == untagged, -std::ssize(each.submissions)); });
  return tags;
}

}  // namespace viva
