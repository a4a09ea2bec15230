#pragma once

#include <map>
#include <string>

#include "base/model/lab.hpp"
#include "base/model/result.hpp"
#include "marking/examine/examination.hpp"

namespace viva {

/// What a verdict rests on besides the lab, the submission and its tools.
std::string digest_of_setting(const AsideAnswers& answers, const Protections& protections);

/// The verdicts of `earlier` that a new run would only repeat, by the present names of their cases.
std::map<std::string, CaseResult> still_standing(const Lab& lab, const SubmissionResult* earlier,
                                                 const std::string& basis);

}  // namespace viva
