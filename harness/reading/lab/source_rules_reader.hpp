#pragma once

#include "base/formats/yaml.hpp"
#include "base/model/source_rules.hpp"

namespace viva {

SourceRules read_source_rules(const YamlNode& node);

}  // namespace viva
