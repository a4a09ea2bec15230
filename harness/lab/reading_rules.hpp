#pragma once

#include "formats/yaml.hpp"
#include "model/lab.hpp"

namespace viva {

/// The text of default_vocabulary.yaml, which the build puts into the program.
std::string_view default_vocabulary_text();

/// Reads what lets Viva follow a program in any wording: `vocabulary`, `meanings`, `mask` and `asides`.
void read_reading_rules(const YamlNode& root, Lab& lab);

}  // namespace viva
