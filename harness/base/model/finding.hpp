#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/model/diagnosis.hpp"
#include "base/model/limits.hpp"
#include "base/model/outcome.hpp"
#include "base/model/trail.hpp"
#include "base/model/transcript.hpp"

namespace viva {

/// What Viva found.
enum class FindingKind {
#define FINDING(name, ...) name,
#include "base/model/finding_kinds.inc"
#undef FINDING
};

const std::vector<std::string>& names_for(FindingKind kind);

/// The first place where a reply departs from what was expected.
struct Difference {
  /// Absent when nothing more was expected.
  std::optional<std::string> expected;
  /// Absent when nothing more was printed.
  std::optional<std::string> actual;
  /// Byte offsets of the first difference in each.
  std::size_t expected_at = 0;
  std::size_t actual_at = 0;
  /// The line of the reply, from 1.
  std::size_t line = 1;
  /// Of a long line only the place is kept. This many characters of the printed one come before `actual`.
  std::size_t columns_cut = 0;
  /// The printed lines just above, where the whole output may be too long to keep.
  std::vector<std::string> before;
  /// Where in `expected` each wildcard begins and ends. Braces anywhere else are plain text.
  std::vector<std::pair<std::size_t, std::size_t>> wildcards;
};

/// What happened in one case, at which turn, and with which values. It holds no sentence of Viva's.
struct Finding {
  FindingKind kind = FindingKind::nothing;
  FindingKind cause = FindingKind::nothing;
  /// The turn of the transcript whose reply went wrong.
  std::size_t turn = 0;
  std::string input;
  std::string expected;
  std::string actual;
  std::vector<std::string> names;
  std::size_t count = 0;
  /// The part of its case's points, from 0 to 1, that a failure still earns.
  double share = 0;
  /// The call in which it happened, as the lab wrote it; "" in a dialogue.
  std::string call;
  /// The file and line of a statement that did not finish while a script was loaded.
  std::string statement;
  std::optional<Difference> difference;
  /// A compiler's or runtime's own words, as it printed them.
  std::string details;
  Transcript transcript;
  /// What went wrong in a program of the lab's, or in the search for a line. Students never see it.
  std::string for_staff;
  std::optional<Diagnosis> diagnosis;
  Trail trail;

  /// What went wrong in its own dialogue, whatever that meant for its case.
  FindingKind root() const { return cause != FindingKind::nothing ? cause : kind; }
  bool is_pass() const { return kind == FindingKind::passed; }
};

Outcome outcome_of(const Finding& finding);
std::optional<Reason> reason_of(const Finding& finding);
inline bool costs_points(const Finding& finding) {
  return outcome_of(finding) == Outcome::fail || outcome_of(finding) == Outcome::blocked;
}

/// A finding of `kind`, with `cause` as its cause.
Finding because_of(FindingKind kind, Finding cause);
Finding passed_limit(Resource resource, const Limits& limits);

}  // namespace viva
