#pragma once

#include <string>

#include "base/formats/json.hpp"
#include "base/formats/yaml.hpp"

namespace viva {

/// The same values in a form that can be edited. Every scalar is a string, and comments are gone.
Json editable_copy(const YamlNode& node);

/// YAML that `parse_yaml` reads back as `values`, which must be a map.
std::string yaml_text(const Json& values);

/// A value for `yaml_text` that is written as it stands, for where quotes matter. It must be one line of YAML.
Json verbatim_yaml(const std::string& yaml);
/// In double quotes, on one line.
std::string quoted_yaml(std::string_view text);
/// Text as YAML reads it back, on one line.
std::string yaml_scalar(const std::string& text);

}  // namespace viva
