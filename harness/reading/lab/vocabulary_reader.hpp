#pragma once


#include "base/formats/yaml.hpp"
#include "base/model/vocabulary.hpp"

namespace viva {


/// The default vocabulary, with the lab's `vocabulary` and `meanings` added.
Vocabulary read_vocabulary(const YamlNode& root);

}  // namespace viva
