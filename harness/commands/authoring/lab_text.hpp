#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/formats/json.hpp"
#include "base/formats/yaml.hpp"
#include "base/model/comparison.hpp"
#include "base/model/lab.hpp"
#include "base/model/transcript.hpp"

namespace viva {

/// A whole dialogue as the text of a `transcript`.
std::string written_transcript(const Transcript& transcript, Match match);

/// Changes the cases of a lab file line by line, so that its comments, layout and encoding survive.
class LabText {
 public:
  /// `program` is that of each case that is appended; "" for none.
  LabText(std::string_view bytes, fs::path file, std::string program = "");

  void append_recording(const std::string& name, const std::string& transcript, const Ending& ending);
  void replace_recording(const std::string& name, const std::string& transcript, const Ending& ending);
  /// A recorded case with these `stdin` and `stdout`.
  void append_streams(const std::string& name, const Json& streams, const Ending& ending);
  void replace_stdout(const std::string& name, const std::string& text);
  /// The `transcript` of the named case, as YAML reads it.
  std::string recording(const std::string& name) const;
  std::string bytes() const;

 private:
  /// `entries` gives the lines of its check, for the column at which keys stand.
  void append_case(const std::string& name, const std::function<std::string(std::size_t)>& entries,
                   const Ending& ending);
  /// The column of a value's key, which must start its line.
  std::size_t column_of(const YamlNode& value) const;
  YamlNode parsed() const;
  const YamlNode& case_named(const YamlNode& root, const std::string& name) const;
  std::size_t end_of_block(std::size_t first, std::size_t column, bool with_items) const;
  void splice(std::size_t from, std::size_t to, const std::string& text);

  std::string original_;
  fs::path file_;
  std::string program_;
  std::vector<std::string> lines_;
};

}  // namespace viva
