#include "formats/csv.hpp"

#include "text/strings.hpp"

namespace viva {

std::string csv_row(const std::vector<std::string>& cells) {
  std::vector<std::string> written;
  for (const auto& cell : cells) {
    // Semicolons and tabs too, since some spreadsheets split on them.
    const bool plain = cell.find_first_of(",;\t\"\r\n") == std::string::npos;
    written.push_back(plain ? cell : '"' + replace_all(cell, "\"", "\"\"") + '"');
  }
  return join(written, ",") + "\r\n";
}

std::string inert_cell(std::string_view text) {
  const std::string_view trimmed = trim(text);
  const bool formula = !trimmed.empty() && contains("=+-@", trimmed.substr(0, 1));
  return (formula ? "'" : "") + std::string(text);
}

}  // namespace viva
