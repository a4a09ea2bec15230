#pragma once

#include "base/formats/yaml.hpp"
#include "base/model/asides.hpp"
#include "base/model/lab.hpp"
#include "base/model/vocabulary.hpp"

namespace viva {

constexpr std::size_t largest_support = 64U << 20U;

/// The files and folders that `node` lists, relative to `folder`.
FileSet read_support(const YamlNode& node, const fs::path& folder);

const std::string& usual_name_of_language(const std::string& written, const YamlNode& place);
/// Reads how a lab builds and runs submissions. Paths are relative to `folder`.
Recipe read_recipe(const YamlNode& lab, const fs::path& folder);

/// The default vocabulary, with the lab's `vocabulary` and `meanings` added.
Vocabulary read_vocabulary(const YamlNode& root);

/// `node` is the value of a lab's `asides`.
Asides read_asides(const YamlNode& node);

constexpr std::size_t most_cases = 2000;

/// Reads `cases` and the dialogues that calibrate. The lab's file, reference and vocabulary must be known already.
void read_cases(const YamlNode& root, Lab& lab);

}  // namespace viva
