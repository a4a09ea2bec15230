#pragma once

#include "base/formats/yaml.hpp"
#include "base/model/lab.hpp"

namespace viva {

constexpr std::size_t largest_support = 64U << 20U;

/// The files and folders that `node` lists, relative to `folder`.
FileSet read_support(const YamlNode& node, const fs::path& folder);

/// Reads how a lab builds and runs submissions. Paths are relative to `folder`.
Recipe read_recipe(const YamlNode& lab, const fs::path& folder);

}  // namespace viva
