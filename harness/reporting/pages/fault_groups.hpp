#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "base/model/result.hpp"

namespace viva {

/// What Viva found, whatever the instructor has decided since.
inline Outcome found_outcome(const CaseResult& result) {
  if (result.wait) return Outcome::review;
  return result.decision ? result.decision->in_place_of : result.verdict.outcome;
}

/// The students who have the same findings in the same cases.
struct FaultGroup {
  struct Member {
    std::size_t submission;
    /// Positions among the submission's cases, the one with the fewest inputs first.
    std::vector<std::size_t> cases;
  };
  Outcome outcome;
  /// The first member's message, and the line of its output that the group has in common, if there is one.
  std::string message;
  std::string quotation;
  std::vector<Member> members;
};

/// Those with the most students first. Left out are cases that only wait for another to pass, and
/// submissions that only repeat a partner's.
std::vector<FaultGroup> fault_groups(const Result& result);

/// The groups in which a case with one tag failed, and their students. A group may stand under several.
struct TagGroup {
  std::string label;
  std::set<std::size_t> submissions;
  std::set<std::size_t> groups;
};

/// Those with the most students first. Work that could not be run has one of its own, and failures without a tag the
/// last.
std::vector<TagGroup> groups_by_tag(const std::vector<FaultGroup>& groups, const Result& result);

}  // namespace viva
