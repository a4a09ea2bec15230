#include "commands/authoring/lab_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/formats/yaml_writer.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/encodings.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "reading/lab/script_reader.hpp"

namespace viva {
namespace {

std::string transcript_entry(std::string_view transcript, std::size_t column) {
  // Left to itself, YAML takes the first line's indentation for the block's.
  const std::size_t first = transcript.find_first_not_of('\n');
  const bool opens_indented = first != std::string_view::npos && transcript[first] == ' ';
  const std::string indent(column, ' ');
  if (trim(transcript).empty()) return indent + "transcript: \"" + replace_all(transcript, "\n", "\\n") + "\"\n";
  std::string entry =
      indent + "transcript: |" + (opens_indented ? "2" : "") + (transcript.ends_with('\n') ? "" : "-") + "\n";
  if (transcript.ends_with('\n')) transcript.remove_suffix(1);
  for (const std::string_view line : split(transcript, '\n'))
    entry.append(line.empty() ? "" : indent + "  ").append(line).append("\n");
  return entry;
}

std::string entries_at(std::size_t column, const Json& values) {
  const std::string text = yaml_text(values);
  std::string indented;
  for (const std::string_view line : split(trim_end(text), '\n'))
    indented.append(line.empty() ? 0 : column, ' ').append(line) += "\n";
  return indented;
}

std::string end_value(const Ending& ending) {
  return is_waiting(ending) ? "waits" : std::to_string(std::get<Exited>(ending).status);
}

}  // namespace

std::string written_transcript(const Transcript& transcript, Match match) {
  std::string text;
  for (std::size_t index = 0; index < transcript.turns.size(); ++index) {
    const bool last = index + 1 == transcript.turns.size();
    text += written_turn(transcript.turns[index].reply, match,
                         last ? std::nullopt : std::optional(transcript.turns[index + 1].input));
  }
  // A block keeps only one closing line break, so an empty wildcard must hold the others in place.
  if (text.ends_with("\n\n") && match == Match::exact) text += "{{}}";
  while (text.ends_with("\n\n")) text.pop_back();
  return text;
}

LabText::LabText(std::string_view bytes, fs::path file, std::string program)
    : original_(bytes), file_(std::move(file)), program_(std::move(program)) {
  splice(0, 0, decode_saved_text(bytes));
}

void LabText::splice(std::size_t from, std::size_t to, const std::string& text) {
  auto added = split(text, '\n');
  if (added.back().empty()) added.pop_back();
  const auto at = lines_.erase(lines_.begin() + static_cast<std::ptrdiff_t>(from),
                               lines_.begin() + static_cast<std::ptrdiff_t>(to));
  const std::vector<std::string> copies(added.begin(), added.end());
  lines_.insert(at, copies.begin(), copies.end());
}

std::string LabText::bytes() const { return encode_like(join(lines_, "\n") + "\n", original_); }

YamlNode LabText::parsed() const { return parse_yaml(join(lines_, "\n"), file_); }

/// The index after the last line that belongs to the key on line `first`, which stands at `column`.
/// `with_items` takes in the items of a list that are indented no further than the key.
std::size_t LabText::end_of_block(std::size_t first, std::size_t column, bool with_items) const {
  std::size_t end = first + 1;
  for (std::size_t next = end; next < lines_.size(); ++next) {
    const std::size_t indent = indent_of(lines_[next]);
    // A longer line of nothing but spaces can be part of a recording.
    const bool is_blank = indent == std::string::npos && lines_[next].size() <= column + 2;
    const bool is_a_comment = indent <= column && lines_[next][indent] == '#';
    if (is_blank || is_a_comment) continue;
    if (indent <= column && !(with_items && lines_[next].substr(indent, 2) == "- ")) break;
    end = next + 1;
  }
  return end;
}

void LabText::append_recording(const std::string& name, const std::string& transcript, const Ending& ending) {
  append_case(name, [&](std::size_t column) { return transcript_entry(transcript, column); }, ending);
}

void LabText::append_streams(const std::string& name, const Json& streams, const Ending& ending) {
  append_case(name, [&](std::size_t column) { return entries_at(column, streams); }, ending);
}

void LabText::append_case(const std::string& name, const std::function<std::string(std::size_t)>& entries,
                          const Ending& ending) {
  if (parsed().find("cases") == nullptr) lines_.emplace_back("cases:");
  const YamlNode root = parsed();
  const YamlNode& cases = root.at("cases");
  const std::size_t key_line = cases.line() - 1;
  const std::size_t key_column = indent_of(lines_[key_line]);
  const bool is_empty = cases.kind() == YamlNode::Kind::null || cases.items().empty();
  if (is_empty) lines_[key_line] = Regex(R"( *\[ *\])").replace_all(lines_[key_line], "");
  if (!Regex(R"( *cases: *(#.*)?)").matches(lines_[key_line]))
    cases.reject("a case can be added only to a list whose items start with '- ', one to a line.");
  const std::size_t end = end_of_block(key_line, key_column, true);
  const auto first_item = std::find_if(lines_.begin() + static_cast<std::ptrdiff_t>(key_line), lines_.end(),
                                       [](const std::string& line) { return trim(line).starts_with('-'); });
  const std::size_t dash = is_empty || first_item == lines_.end() ? key_column + 2 : indent_of(*first_item);
  const std::string indent(dash + 2, ' ');
  std::string text = fmt::format("{}{}- name: {}\n{}recorded: true\n", is_empty ? "" : "\n", std::string(dash, ' '),
                                 yaml_scalar(name), indent);
  if (!program_.empty()) text += indent + "program: " + yaml_scalar(program_) + "\n";
  text += entries(dash + 2);
  if (!is_success(ending) || root.find("end") != nullptr) text += indent + "end: " + end_value(ending) + "\n";
  splice(end, end, text);
}

const YamlNode& LabText::case_named(const YamlNode& root, const std::string& name) const {
  for (const YamlNode& each : root.at("cases").items()) {
    if (trim(each.at("name").text()) == name) return each;
  }
  throw FileError(file_, 0, "the lab has no case named '" + name + "'.");
}

std::string LabText::recording(const std::string& name) const {
  return case_named(parsed(), name).at("transcript").text();
}

std::size_t LabText::column_of(const YamlNode& value) const {
  const std::string& line = lines_[value.line() - 1];
  const std::size_t column = line.find(value.key() + ":");
  if (column != line.find_first_not_of(" -"))
    value.reject("this can be refreshed only when '" + value.key() + "' starts its line.");
  return column;
}

void LabText::replace_stdout(const std::string& name, const std::string& text) {
  const YamlNode root = parsed();
  const YamlNode& output = case_named(root, name).at("stdout");
  const std::size_t line = output.line() - 1;
  const std::size_t column = column_of(output);
  splice(line, end_of_block(line, column, false),
         entries_at(column, {{"stdout", text}}).replace(0, column, lines_[line].substr(0, column)));
}

void LabText::replace_recording(const std::string& name, const std::string& transcript, const Ending& ending) {
  const YamlNode root = parsed();
  const YamlNode& recorded = case_named(root, name);
  const std::size_t line = recorded.at("transcript").line() - 1;
  const std::size_t column = column_of(recorded.at("transcript"));
  const std::string lead = lines_[line].substr(0, column);
  std::string text = transcript_entry(transcript, column).replace(0, column, lead);
  if (const auto comment = Regex(R"(transcript: *\|\S*( +#.*))").capture(lines_[line]))
    text.insert(text.find('\n'), *comment);
  if (const auto* end = recorded.find("end")) {
    // The looser endings are the author's own choice.
    const bool still_holds = end->text() == "any" || (end->text() == "exits" && !is_waiting(ending));
    if (!still_holds)
      lines_[end->line() - 1] =
          Regex(R"(\bend: *\S+)").replace_all(lines_[end->line() - 1], "end: " + end_value(ending));
  } else if (!is_success(ending) || root.find("end") != nullptr) {
    text += std::string(column, ' ') + "end: " + end_value(ending) + "\n";
  }
  splice(line, end_of_block(line, column, false), text);
}

}  // namespace viva
