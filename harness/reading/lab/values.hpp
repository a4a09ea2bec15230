#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "base/formats/yaml.hpp"
#include "base/model/comparison.hpp"
#include "base/model/lab.hpp"
#include "base/model/lateness.hpp"

/// Readers for the values that several parts of a lab share. Each throws FileError.
namespace viva {

template <typename Enum>
Enum read_choice(const YamlNode& node) {
  return static_cast<Enum>(node.choice(all_names<Enum>()));
}

/// Requires version 1 under `version_key`, and no other keys than `keys`.
void check_format(const YamlNode& root, const std::string& version_key, std::vector<std::string> keys);

/// A path that stays inside the program's folder.
std::string inner_path(const std::string& written, const YamlNode& place);
/// One line of text that is not blank.
std::string read_name(const YamlNode& node);
std::size_t read_count(const YamlNode& node, std::size_t least, std::size_t most);
double read_points(const YamlNode& node);
/// Points or per cent, of either sign.
Amount read_amount(const YamlNode& node, std::string_view examples);
/// A line that can be typed on a terminal.
std::string read_input(const YamlNode& node);
void require_typeable(const std::string& input, const YamlNode& node, std::size_t lines_further);
/// Inputs, in which "3..7" stands for each whole number from 3 to 7.
std::vector<std::string> read_candidates(const YamlNode& node);
/// "3..7", or one number.
Range read_range(const YamlNode& node);
/// A regular expression that ignores letter case.
Regex read_regex(const YamlNode& node);
/// A list, or one text that is split at spaces.
std::vector<std::string> read_words(const YamlNode& node);
/// A list of words, or one text for the shell.
std::vector<std::string> read_command(const YamlNode& node);
/// It needs a zone of its own, unless `zone` has a name.
std::chrono::system_clock::time_point read_time(const YamlNode& node, const TimeZone& zone = {});
ExtraTime read_extra_time(const YamlNode& node);

/// These change `inherited` by what the node, if there is one, says.
Limits read_limits(const YamlNode* node, Limits inherited);
/// `parent` is the lab or the case that may have `match` and `tolerance`.
Comparison read_comparison(const YamlNode& parent, Comparison inherited);

}  // namespace viva
