#pragma once

#include "base/formats/yaml.hpp"
#include "base/model/asides.hpp"

namespace viva {

/// `node` is the value of a lab's `asides`.
Asides read_asides(const YamlNode& node);

}  // namespace viva
