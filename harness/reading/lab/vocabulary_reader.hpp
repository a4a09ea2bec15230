#pragma once

#include <string_view>

#include "base/formats/yaml.hpp"
#include "base/model/vocabulary.hpp"

namespace viva {

/// The text of default_vocabulary.yaml, which the build puts into the program.
std::string_view default_vocabulary_text();

/// The default vocabulary, with the lab's `vocabulary` and `meanings` added.
Vocabulary read_vocabulary(const YamlNode& root);

}  // namespace viva
