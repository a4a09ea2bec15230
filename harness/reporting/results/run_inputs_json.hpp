#pragma once

#include "base/formats/json.hpp"
#include "reporting/results/run_inputs.hpp"

/// A run's inputs as the heading of a shard holds them.
namespace viva {

Json inputs_to_json(const RunInputs& inputs);
/// Fields that an earlier release did not write may be missing.
RunInputs inputs_from_json(const Json& json);

}  // namespace viva
