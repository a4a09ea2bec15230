#pragma once

#include <optional>
#include <string>

#include "base/formats/yaml.hpp"
#include "base/model/comparison.hpp"
#include "base/model/script.hpp"
#include "base/model/vocabulary.hpp"

namespace viva {

constexpr std::size_t most_steps = 10'000;

/// Text whose line breaks count, so a '>' block is rejected.
const std::string& read_unfolded(const YamlNode& node);
/// `lasts` may be null.
Finish read_finish(const YamlNode& value, const YamlNode* lasts);

/// Expected text in which nothing is typed.
Pattern read_expected_text(const YamlNode& node);

/// The three spellings of a script. Each throws FileError.
Script read_transcript(const YamlNode& node);
Script read_input_list(const YamlNode& node);
Script read_steps(const YamlNode& node, const Vocabulary& vocabulary);

/// A reply and the input after it, as a lab writes them. Screen codes are kept only for an exact match.
std::string written_turn(const std::string& reply, Match match, const std::optional<std::string>& input = std::nullopt);

}  // namespace viva
