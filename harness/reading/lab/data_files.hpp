#pragma once

#include "base/formats/yaml.hpp"
#include "base/model/lab.hpp"

namespace viva {

/// The file that a {file: PATH} names, from the lab's folder. All throw FileError.
Bytes read_bytes_from(const YamlNode& file, const Lab& lab);
/// The same for what a program is to print or write.
Bytes read_expected_bytes(const YamlNode& file, const Lab& lab, Match match);

/// `node` is a case, which may have `writes`.
void read_writes(const YamlNode& node, const Lab& lab, Dialogue& read);
void add_needs_of_writes(const Dialogue& dialogue, const fs::path& folder, Needs& needs);

}  // namespace viva
