#pragma once

#include <functional>
#include <string>

#include "model/lab.hpp"
#include "model/marks.hpp"
#include "model/result.hpp"
#include "model/submission.hpp"
#include "toolchain/builder.hpp"

namespace viva {

/// Takes one submission through all cases. Never throws: a fault of Viva or the machine becomes `error` verdicts.
SubmissionResult grade_submission(const Lab& lab, const std::function<Submission()>& read, const SubmissionMarks& marks,
                                  Builder& builder, Sandbox& sandbox);

}  // namespace viva
