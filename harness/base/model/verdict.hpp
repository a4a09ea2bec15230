#pragma once

#include <optional>
#include <string>
#include <utility>

#include "base/model/finding.hpp"

namespace viva {

/// A finding, weighed and put into words. It has no default, so that nothing passes by omission.
struct Verdict : Finding {
  Verdict(Finding finding, std::string words)
      : Finding(std::move(finding)), outcome(outcome_of(*this)), reason(reason_of(*this)), message(std::move(words)) {}

  /// The finding's own, until the instructor decides otherwise.
  Outcome outcome;
  std::optional<Reason> reason;
  /// Plain sentences for the student, safe to print.
  std::string message;
  /// What the diagnosis says. It ends the message, unless it is only advice.
  std::string remark;

  /// Null where no line of the student's is to blame.
  const Place* where() const { return diagnosis && diagnosis->place.line > 0 ? &diagnosis->place : nullptr; }
  bool is_a_misprint() const { return diagnosis && diagnosis->mistake == Mistake::misprint; }
  bool has_advice() const { return diagnosis && diagnosis->bearing == Diagnosis::Bearing::advice && !remark.empty(); }
};

}  // namespace viva
