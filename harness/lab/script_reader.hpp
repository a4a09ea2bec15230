#pragma once

#include "formats/yaml.hpp"
#include "model/lab.hpp"

namespace viva {

constexpr std::size_t most_moves = 10'000;

/// Fills in a case's script and end from its `transcript`, `input` or `steps`.
void read_dialogue(const YamlNode& node, Case& into);

}  // namespace viva
