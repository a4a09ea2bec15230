#pragma once

#include <optional>
#include <string>

#include "base/model/case_kinds.hpp"
#include "base/model/finding.hpp"

/// Judges a run that a driver of Viva's started, by what that reported.
namespace viva {

Finding judge_call(const Call& call, const Transcript& transcript);
/// One test's run. Its `details` are the failed assertion.
Finding judge_test(const Transcript& transcript);

/// The particulars of the report, if the run ended well and the report has that status.
std::optional<std::string> reported_as(std::string_view status, const Transcript& transcript);
/// A reported value as a lab writes it.
std::string plain_value(std::string reported);

}  // namespace viva
