#pragma once

#include "formats/yaml.hpp"
#include "model/source_rules.hpp"

namespace viva {

SourceRules read_source_rules(const YamlNode& node);

}  // namespace viva
