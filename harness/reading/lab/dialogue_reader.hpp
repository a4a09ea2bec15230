#pragma once

#include <string>
#include <vector>

#include "base/formats/yaml.hpp"
#include "base/model/lab.hpp"

namespace viva {

/// The keys that `read_settings` reads.
const std::vector<std::string>& keys_of_a_run();

/// Changes `inherited` by what a lab or a case says of how programs are run and compared.
Dialogue read_defaults(const YamlNode& node, Dialogue inherited);
/// The same, with what only a case can say. Paths are relative to `folder`.
Dialogue read_settings(const YamlNode& node, const Dialogue& defaults, const fs::path& folder);

/// Reads `warm-up` and `learn-names`: the dialogues that are played to get to know a program, and never marked.
void read_calibration(const YamlNode& root, const Dialogue& defaults, Lab& lab);

}  // namespace viva
