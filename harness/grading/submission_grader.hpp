#pragma once

#include <functional>
#include <string>

#include "model/lab.hpp"
#include "model/result.hpp"
#include "model/submission.hpp"
#include "toolchain/builder.hpp"

namespace viva {

/// Takes one submission through all cases. Never throws: a fault of Viva or the machine becomes `error` verdicts.
/// Verdicts of `earlier` are kept where nothing that they rest on has changed.
SubmissionResult grade_submission(const Lab& lab, const std::function<Submission()>& read, const AsideAnswers& answers,
                                  const std::optional<SubmissionResult>& earlier, Builder& builder, Sandbox& sandbox);

}  // namespace viva
