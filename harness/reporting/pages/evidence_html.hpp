#pragma once

#include <string>

#include "base/model/result.hpp"

/// The markup that both kinds of page use to show what a program did.
namespace viva {

/// What went wrong in a case, if anything did, and its whole dialogue. "" when there is nothing to show.
std::string evidence_html(const CaseResult& result);
/// The same, with what went wrong in a program of the lab's.
std::string staff_evidence_html(const CaseResult& result);

/// A submission's notes and the compiler's warnings.
std::string remarks_html(const SubmissionResult& submission);

}  // namespace viva
