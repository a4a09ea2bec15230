#pragma once

#include <string>

#include "base/model/result.hpp"
#include "reporting/results/marking.hpp"
#include "reporting/terminal/style.hpp"

namespace viva {

/// The id, with the name where there is one.
std::string label_of(const SubmissionResult& submission);

/// The table that ends a run of `grade`, and what the instructor still has to look at.
std::string class_summary(const Result& result, const Style& style);

/// For the end of a run: what lateness has cost, and where the marks files do less than they may seem to.
std::string marking_remarks(const Result& result, const MarkingScheme& scheme, const Marking& marking);

}  // namespace viva
