#include "reading/lab/data_files.hpp"

#include "base/text/encodings.hpp"
#include "reading/lab/script_reader.hpp"
#include "reading/lab/values.hpp"

namespace viva {

Bytes read_bytes_from(const YamlNode& file, const Lab& lab) {
  const std::string name = read_name(file);
  const fs::path path = fs::path(lab.file).parent_path() / name;
  if (!fs::exists(path)) file.reject("the file '" + path.string() + "' does not exist.");
  if (!fs::is_regular_file(path)) file.reject("'" + path.string() + "' is not a file.");
  if (fs::file_size(path) > largest_stream)
    file.reject("'" + path.string() + "' is larger than the limit of " + format_size(largest_stream) + ".");
  try {
    return {read_file(path, largest_stream), name};
  } catch (const FileError& error) {
    file.reject(error.what());
  }
}

Bytes read_expected_bytes(const YamlNode& file, const Lab& lab, Match match) {
  Bytes bytes = read_bytes_from(file, lab);
  // How an editor or a shell saved the file is no part of what a program prints.
  if (match != Match::exact && (is_wide_text(bytes.content) || bytes.content.starts_with("\uFEFF")))
    bytes.content = decode_saved_text(bytes.content);
  return bytes;
}

void read_writes(const YamlNode& node, const Lab& lab, Dialogue& read) {
  const auto* writes = node.find("writes");
  if (writes == nullptr) return;
  if (writes->kind() != YamlNode::Kind::map) {
    if (lab.reference.empty())
      writes->reject(
          "with only the names of files, 'writes' takes their content from the lab's 'reference', and it has none.");
    if (writes->one_or_more().empty()) writes->reject("'writes' is an empty list.");
    for (const YamlNode& name : writes->one_or_more())
      read.writes[read.run.outputs.emplace_back(inner_path(read_name(name), name))] = std::shared_ptr<const Bytes>();
    return;
  }
  for (const YamlNode& file : writes->entries()) {
    const std::string name = read.run.outputs.emplace_back(inner_path(file.key(), file));
    if (file.kind() != YamlNode::Kind::map) {
      read.writes[name] = read_expected_text(file);
      continue;
    }
    file.allow_keys({"file"});
    // Raw samples or numbers can look like UTF-16, so the bytes stay as they are.
    read.expect_file(name, read_bytes_from(file.at("file"), lab));
  }
}

void add_needs_of_writes(const Dialogue& dialogue, const fs::path& folder, Needs& needs) {
  for (const auto& [name, expected] : dialogue.writes) {
    const auto* bytes = std::get_if<std::shared_ptr<const Bytes>>(&expected);
    needs.reference |= bytes != nullptr && !*bytes;
    if (bytes == nullptr || !*bytes) continue;
    needs.data.push_back(*bytes);
    needs.own_files.push_back(folder / (*bytes)->file);
    needs.words += "\n" + (*bytes)->file;
  }
}

}  // namespace viva
