#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/model/result.hpp"

/// One submission's result for the systems that run a course's checks. Nothing that a program printed can pass for
/// the format's own syntax.
namespace viva {

std::string junit_report(const std::string& lab_title, const SubmissionResult& submission);
/// True for what `junit_report` gave, in any release, and for no other tool's report.
bool is_vivas_junit_report(std::string_view text);
std::string tap_report(const std::string& lab_title, const SubmissionResult& submission);

/// The step's log: the student's feedback, and then annotations. `folder` leads from the repository's root to the
/// submission. `secret` switches workflow commands off and on again, so no program may be able to guess it.
std::string github_log(const std::string& lab_title, const SubmissionResult& submission, const std::string& folder,
                       const std::string& secret);
/// Markdown of at most `room` bytes.
std::string github_summary(const std::string& lab_title, const SubmissionResult& submission, std::size_t room);

/// Holds every case. Gradescope itself keeps the hidden ones from students, and the total with them.
std::string gradescope_report(const SubmissionResult& submission);
/// What stands in the result's place until there is one.
std::string gradescope_placeholder();

}  // namespace viva
