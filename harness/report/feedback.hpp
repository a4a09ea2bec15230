#pragma once

#include <string>

#include "model/result.hpp"
#include "report/style.hpp"

namespace viva {

/// What a student reads about one submission.
std::string feedback_text(const std::string& lab_title, const SubmissionResult& submission, const Style& style);

/// Equal for verdicts that went wrong in the same way, whatever the numbers involved.
std::string fault_signature(const Verdict& verdict);

}  // namespace viva
