#pragma once

#include <string>

#include "base/formats/yaml.hpp"
#include "base/model/lab.hpp"

namespace viva {

/// `node` is the value of a case's `explore`, and `settings` what the case says of its runs.
Exploration read_exploration(const YamlNode& node, const std::string& case_name, Dialogue settings, const Lab& lab);

}  // namespace viva
