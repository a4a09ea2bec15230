#pragma once

#include "base/formats/yaml.hpp"
#include "base/model/lab.hpp"

namespace viva {

constexpr std::size_t most_cases = 2000;

/// Reads `cases` and the dialogues that calibrate. The lab's file, reference and vocabulary must be known already.
void read_cases(const YamlNode& root, Lab& lab);

}  // namespace viva
