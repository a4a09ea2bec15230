#include "report/pages/fault_groups.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "report/feedback.hpp"

namespace viva {
namespace {

/// A decided case stays with its group, where the decision can be seen and taken back.
Verdict as_found(const CaseResult& result) {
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

/// The positions of the cases that did not pass, those with the fewest inputs first.
std::vector<std::size_t> troubled_cases(const SubmissionResult& submission) {
  std::vector<std::size_t> positions;
  for (std::size_t position = 0; position < submission.cases.size(); ++position) {
    if (found_outcome(submission.cases[position]) != Outcome::pass) positions.push_back(position);
  }
  std::ranges::sort(positions, {}, [&](std::size_t at) { return std::pair(submission.cases[at].verdict.turn, at); });
  return positions;
}

/// Within one program, the prompt tells one unchecked input from another. But students word their prompts
/// differently, so across a class the first case that shows such a fault stands for it.
std::string class_signature(const Verdict& verdict, const std::string& first_case) {
  if (verdict.reason != Reason::accepted_bad_input && verdict.reason != Reason::changed_state)
    return fault_signature(verdict);
  return name_of(verdict.outcome) + "|" + name_of(*verdict.reason) + "|" + first_case;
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
    if (!submission.same_as.empty()) continue;
    std::map<std::string, std::string> first_case_of;
    for (const std::size_t position : troubled_cases(submission)) {
      const CaseResult& troubled = submission.cases[position];
      const Verdict verdict = as_found(troubled);
      if (follows_from_a_failure(verdict, submission)) continue;
      const auto first_case = first_case_of.emplace(fault_signature(verdict), troubled.heading.name).first;
      const auto [entry, is_new] = group_of.emplace(class_signature(verdict, first_case->second), groups.size());
      if (is_new) groups.push_back({verdict.outcome, verdict.message, quotation_of(verdict)});
      auto& members = groups[entry->second].members;
      if (members.empty() || members.back().submission != student) members.push_back({student});
      members.back().cases.push_back(position);
    }
  }
  std::ranges::sort(groups, {}, [](const FaultGroup& group) {
    const FaultGroup::Member& first = group.members.front();
    return std::tuple(-std::ssize(group.members), first.submission, first.cases.front());
  });
  return groups;
}

}  // namespace viva
