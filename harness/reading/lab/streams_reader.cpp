
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "reading/lab/data_files.hpp"
#include "reading/lab/dialogue_reader.hpp"
#include "reading/lab/script_reader.hpp"
#include "reading/lab/values.hpp"
#include "reading/lab/written_case.hpp"

namespace viva {
namespace {

Bytes read_stdin(const YamlNode& node, const Lab& lab) {
  if (node.kind() == YamlNode::Kind::list)
    node.reject(R"('stdin' is one text, such as "1\n2\n" or a '|' block, or else {file: PATH}.)");
  if (node.kind() != YamlNode::Kind::map) return {read_unfolded(node)};
  node.allow_keys({"file"});
  return read_bytes_from(node.at("file"), lab);
}

OutputPart read_output_part(const YamlNode& node, const Lab& lab) {
  using enum OutputPart::Kind;
  OutputPart part{.kind = from_name<OutputPart::Kind>(node.key()).value()};
  if (part.kind == all_numbers || part.kind == last_numbers) {
    for (const YamlNode& item : node.one_or_more()) {
      item.number();
      part.text += item.text() + " ";
    }
  } else if (node.kind() == YamlNode::Kind::map) {
    node.allow_keys({"file"});
    Bytes bytes = read_expected_bytes(node.at("file"), lab, Match::layout);
    part.text = std::move(bytes.content);
    part.file = bytes.file;
  } else {
    part.text = read_unfolded(node);
  }
  const bool asks_nothing = part.kind == last_words ? !Regex(R"([\pL\pN])").found_in(part.text)
                                                    : part.text.empty() && part.kind != trimmed && part.kind < tokens;
  if (asks_nothing) node.reject("any output would pass this '" + node.key() + "'.");
  return part;
}

Regex read_output_regex(const YamlNode& node) {
  if (node.text().empty()) node.reject("any output would pass this 'regex'.");
  try {
    return Regex(composed(node.prose()));
  } catch (const std::invalid_argument& error) {
    node.reject(std::string("'regex' is not a regular expression: ") + error.what() + ".");
  }
}

void add_expected_output(const YamlNode& node, Streams& streams, const Lab& lab) {
  if (node.kind() != YamlNode::Kind::map) {
    streams.expected.emplace_back(read_expected_text(node));
    return;
  }
  std::vector<std::string> keys = all_names<OutputPart::Kind>();
  keys.insert(keys.end(), {"file", "regex"});
  node.allow_keys(keys);
  if (node.entries().size() != 1) node.reject("'" + node.key() + "' takes one of " + listed(keys, "or") + ".");
  const YamlNode& form = node.entries().front();
  if (form.key() == "file") {
    streams.expect(read_expected_bytes(form, lab, streams.settings.comparison.match));
  } else if (streams.in_any_order) {
    form.reject("'order: any' is for a whole output, and has no effect on '" + form.key() + "'.");
  } else if (form.key() == "regex") {
    streams.expected.emplace_back(read_output_regex(form));
  } else {
    OutputPart part = read_output_part(form, lab);
    streams.make_room_for(part.text.size());
    streams.expected.emplace_back(std::move(part));
  }
}

std::uint64_t size_of_data(const Needs& needs) {
  std::uint64_t size = 0;
  for (const auto& each : needs.data) size += each->content.size();
  return size;
}

Needs needs_of(const Streams& streams, const fs::path& folder) {
  const auto& input = streams.settings.run.input;
  Needs needs{.data = {input}, .words = to_valid_utf8(utf8_prefix(input->content, 64 * kilobyte))};
  for (const ExpectedOutput& each : streams.expected) {
    if (const auto* literal = std::get_if<std::shared_ptr<const Bytes>>(&each)) needs.data.push_back(*literal);
    if (const auto* part = std::get_if<OutputPart>(&each); part != nullptr && !part->file.empty())
      needs.data.push_back(std::make_shared<const Bytes>(Bytes{part->text, part->file}));
  }
  for (const auto& each : needs.data) {
    if (!each->file.empty()) needs.own_files.push_back(folder / each->file);
    // A hidden case's own files may have come under `support` too, with their folder.
    needs.words += "\n" + each->file;
  }
  return needs;
}

}  // namespace

Needs read_input_and_output(const WrittenCase& written, const std::string& output_key, Streams& read) {
  const auto* input = written.node.find("stdin");
  read.settings.run.input = std::make_shared<const Bytes>(input != nullptr ? read_stdin(*input, written.lab) : Bytes{});
  if (const auto* order = written.node.find("order")) read.in_any_order = order->choice({"same", "any"}) == 1;
  if (const auto* output = written.node.find(output_key)) {
    for (const YamlNode& each : output->one_or_more()) add_expected_output(each, read, written.lab);
    if (read.expected.empty())
      output->reject("'" + output_key + R"(' is an empty list. For no output at all, write "".)");
  }
  return needs_of(read, written.folder());
}

CaseKind read_streams(const WrittenCase& written, Needs& needs) {
  const auto& [node, check, defaults, lab] = written;
  Streams read{written.settings()};
  if (read.settings.end.kind == ExpectedEnd::Kind::waits) {
    if (const auto* end = node.find("end")) end->reject("a program cannot wait once its 'stdin' has ended.");
    read.settings.end = {};
  }
  const auto* input = node.find("stdin");
  needs = read_input_and_output(written, "stdout", read);
  read_writes(node, lab, read.settings);
  if (const auto* recorded = node.find("recorded")) read.settings.recorded = recorded->flag();
  if (read.expected.empty()) {
    const bool checks_the_rest = node.find("end") != nullptr || node.find("writes") != nullptr;
    // The words of an error are the student's own.
    const bool is_free = input == nullptr || read.settings.end.kind == ExpectedEnd::Kind::error;
    read.follows_reference = !checks_the_rest || (!is_free && !lab.reference.empty());
    if (read.follows_reference && lab.reference.empty())
      check.reject("without 'stdout', the expected output is that of the lab's 'reference', and it has none.");
  }
  needs.reference = read.follows_reference;
  add_needs_of_writes(read.settings, written.folder(), needs);
  std::uint64_t size = size_of_data(needs);
  for (const Case& each : lab.cases) size += size_of_data(each.needs);
  if (size > largest_streams_in_all)
    node.reject("a lab's inputs and outputs may hold at most " + format_size(largest_streams_in_all) + " in all.");
  return read;
}

}  // namespace viva
