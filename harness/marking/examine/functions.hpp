#pragma once

#include "base/model/finding.hpp"
#include "base/model/function_cases.hpp"
#include "running/dialogue/runner.hpp"

/// The runner's program is a driver of Viva's, built with the student's code.
namespace viva {

/// Starts the driver, and types nothing.
Transcript run_driver(const RunSettings& run, Runner& runner);

Finding examine_call(const Call& call, Runner& runner);
/// Runs each test by itself. The transcript is that of the first that fails. Throws if there is no test.
Finding examine_tests(const UnitTests& tests, Runner& runner);

}  // namespace viva
