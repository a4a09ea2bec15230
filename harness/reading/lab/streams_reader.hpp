#pragma once

#include "base/formats/yaml.hpp"
#include "base/model/lab.hpp"

namespace viva {

/// The most that all inputs and expected outputs of a lab may hold together.
constexpr std::uint64_t largest_streams_in_all = 512 * megabyte;

/// A case with `stdin` or `stdout`.
Streams read_streams(const YamlNode& node, Dialogue settings, const Lab& lab);

}  // namespace viva
