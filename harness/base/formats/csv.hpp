#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/system/files.hpp"

namespace viva {

struct CsvRow {
  /// Where it starts in the file, from 1.
  std::size_t line = 0;
  std::vector<std::string> cells;
};

/// The rows of UTF-8 text with LF line ends, less those without any text and the spaces around cells. Throws FileError
/// for a quote left open.
std::vector<CsvRow> parse_csv(std::string_view text, char separator, const fs::path& file);

/// One RFC 4180 record, with its CR LF.
std::string csv_row(const std::vector<std::string>& cells);

/// Text that a spreadsheet will not run as a formula.
std::string inert_cell(std::string_view text);

}  // namespace viva
