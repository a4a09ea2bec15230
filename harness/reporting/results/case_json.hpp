#pragma once

#include "base/formats/json.hpp"
#include "base/model/result.hpp"
#include "reporting/results/result_json.hpp"

/// One case of a result as JSON: its heading, its verdict and its transcript.
namespace viva {

Json case_to_json(const CaseResult& result, ResultDetail detail);
/// Reads what any release wrote, in either detail. Throws for all else.
CaseResult case_from_json(const Json& json);

}  // namespace viva
