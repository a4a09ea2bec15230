#pragma once

#include "base/formats/yaml.hpp"
#include "base/model/function_cases.hpp"
#include "base/model/lab.hpp"

namespace viva {

/// `node` is the case, and `settings` what it says of its runs.
Call read_call(const YamlNode& node, const Dialogue& settings, const Lab& lab);
UnitTests read_unit_tests(const YamlNode& node, const Dialogue& settings, const Lab& lab);

}  // namespace viva
