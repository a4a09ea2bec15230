#pragma once

#include <optional>
#include <string>
#include <utility>

#include "model/finding.hpp"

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
};

}  // namespace viva
