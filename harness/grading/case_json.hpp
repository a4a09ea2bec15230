#pragma once

#include "formats/json.hpp"
#include "grading/result_json.hpp"
#include "model/result.hpp"

/// One case of a result as JSON: its heading, its verdict and its transcript.
namespace viva {

Json case_to_json(const CaseResult& result, ResultDetail detail);
/// Reads what any release wrote, in either detail. Throws for all else.
CaseResult case_from_json(const Json& json);

}  // namespace viva
