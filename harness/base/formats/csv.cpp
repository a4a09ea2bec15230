#include "base/formats/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>

#include "base/text/strings.hpp"

namespace viva {

std::vector<CsvRow> parse_csv(std::string_view text, char separator, const fs::path& file) {
  std::vector<CsvRow> rows(1);
  const auto end_cell = [](void* cell, std::size_t size, void* all) {
    static_cast<std::vector<CsvRow>*>(all)->back().cells.emplace_back(size > 0 ? static_cast<const char*>(cell) : "",
                                                                      size);
  };
  const auto end_row = [](int /*ending*/, void* all) { static_cast<std::vector<CsvRow>*>(all)->emplace_back(); };
  csv_parser parser{};
  ::csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, ::csv_free);
  ::csv_set_delim(&parser, static_cast<unsigned char>(separator));
  ::csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (rows.back().line == 0) rows.back().line = number;
    const std::string whole = std::string(line) + "\n";
    ::csv_parse(&parser, whole.data(), whole.size(), end_cell, end_row, &rows);
  }
  if (rows.back().line != 0) throw FileError(file, rows.back().line, "a quote that opens in this row is never closed.");
  std::erase_if(rows, [](const CsvRow& row) {
    return std::ranges::all_of(row.cells, [](const std::string& cell) { return trim(cell).empty(); });
  });
  return rows;
}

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
