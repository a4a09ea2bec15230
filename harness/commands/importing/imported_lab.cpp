#include "commands/importing/imported_lab.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/formats/yaml.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/encodings.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"

namespace viva {

std::string ImportedLab::add_case(const std::string& name, const Json& keys) {
  static const Regex spaces(R"(\s+)");
  const std::string plain = visible_line(trim(spaces.replace_all(to_valid_utf8(name), " ")));
  const std::string wanted = plain.empty() ? fmt::format("test {}", cases.size() + 1) : plain;
  std::string given = wanted;
  for (int number = 2; !names_.insert(composed(given)).second; ++number) given = fmt::format("{} ({})", wanted, number);
  cases.push_back({{"name", given}});
  cases.back().update(keys);
  return given;
}

void ImportedLab::note_loss(const std::string& sentence) {
  const std::string line = visible_line(sentence, 600);
  if (std::ranges::count(losses, line) == 0) losses.push_back(line);
}

std::string read_foreign_text(const fs::path& file) {
  std::string text = decode_saved_text(read_file(file, largest_yaml_file));
  if (const auto at = first_invalid_byte(text)) {
    const auto line = static_cast<std::size_t>(std::ranges::count(std::string_view(text).substr(0, *at), '\n')) + 1;
    throw FileError(file, line, "this line is not UTF-8. Save the file as UTF-8.");
  }
  return text;
}

std::string fault_in_regex(const std::string& regex) {
  try {
    return Regex(regex).source().empty() ? "it is empty" : "";
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

}  // namespace viva
