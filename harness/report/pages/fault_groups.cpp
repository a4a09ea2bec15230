#include "report/pages/fault_groups.hpp"

#include <algorithm>
#include <map>

#include "report/feedback.hpp"
#include "text/control_codes.hpp"
#include "text/strings.hpp"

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

std::string quotation_of(const Verdict& verdict) {
  if (verdict.difference && verdict.reason == Reason::wrong_output) return verdict.difference->actual.value_or("");
  const bool about_an_input = verdict.reason == Reason::accepted_bad_input || verdict.reason == Reason::changed_state;
  if (!about_an_input || verdict.turn == 0) return "";
  return std::string(last_line(without_screen_codes(verdict.transcript.turns.at(verdict.turn - 1).reply)));
}

}  // namespace

std::vector<FaultGroup> fault_groups(const Result& result) {
  std::vector<FaultGroup> groups;
  std::map<std::string, std::size_t> group_of;
  for (std::size_t student = 0; student < result.submissions.size(); ++student) {
    const SubmissionResult& submission = result.submissions[student];
    std::vector<std::pair<std::size_t, std::size_t>> turns_and_positions;
    for (std::size_t position = 0; position < submission.cases.size(); ++position) {
      const CaseResult& each = submission.cases[position];
      if (found_outcome(each) != Outcome::pass) turns_and_positions.emplace_back(each.verdict.turn, position);
    }
    std::ranges::sort(turns_and_positions);
    for (const auto& [turn, position] : turns_and_positions) {
      const Verdict verdict = as_found(submission.cases[position]);
      if (follows_from_a_failure(verdict, submission)) continue;
      const auto [entry, is_new] = group_of.emplace(fault_signature(verdict), groups.size());
      if (is_new) groups.push_back({verdict.outcome, verdict.message, quotation_of(verdict)});
      auto& members = groups[entry->second].members;
      if (members.empty() || members.back().submission != student) members.push_back({student});
      members.back().cases.push_back(position);
    }
  }
  std::ranges::stable_sort(groups, std::greater(), [](const FaultGroup& group) { return group.members.size(); });
  return groups;
}

}  // namespace viva
