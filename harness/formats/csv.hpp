#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace viva {

/// One RFC 4180 record, with its CR LF.
std::string csv_row(const std::vector<std::string>& cells);

/// Text that a spreadsheet will not run as a formula.
std::string inert_cell(std::string_view text);

}  // namespace viva
