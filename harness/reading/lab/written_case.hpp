#pragma once

#include "base/formats/yaml.hpp"
#include "base/model/lab.hpp"

namespace viva {

/// A case as it is written, and what it inherits.
struct WrittenCase {
  const YamlNode& node;
  /// The value of the key that says what kind it is.
  const YamlNode& check;
  const Dialogue& defaults;
  /// With the cases above this one.
  const Lab& lab;

  fs::path folder() const { return fs::path(lab.file).parent_path(); }
  /// What it says of its runs.
  Dialogue settings() const;
};

// The reader of each kind. All throw FileError.
CaseKind read_dialogues(const WrittenCase& written, Needs& needs);
CaseKind read_streams(const WrittenCase& written, Needs& needs);
CaseKind read_exploration(const WrittenCase& written, Needs& needs);
CaseKind read_player_case(const WrittenCase& written, Needs& needs);
CaseKind read_source_rules(const WrittenCase& written, Needs& needs);
CaseKind read_call(const WrittenCase& whole, Needs& needs);
CaseKind read_unit_tests(const WrittenCase& whole, Needs& needs);

/// A case with `vary`, or with the `draws` that a pack has in its place. `read` reads any other case.
using KindReading = CaseKind (*)(const YamlNode& node, const Dialogue& defaults, const Lab& lab, Needs& needs);
CaseKind read_varied(const WrittenCase& written, KindReading read, Needs& needs);

/// A case's `stdin`, `order`, and the output under that key.
Needs read_input_and_output(const WrittenCase& written, const std::string& output_key, Streams& read);
/// What a case with `call` or `tests` says of its runs.
Dialogue settings_of_a_driver(const WrittenCase& written);

/// True when the support files hold the player's own code. A header or data that both use does not count.
bool gives_away(const FileSet& support, const PlayerSource& player);

}  // namespace viva
