#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/model/diagnosis.hpp"

namespace viva {

/// One message of a compiler or interpreter that points at a line.
struct Diagnostic {
  std::string file;
  std::size_t line = 0;
  /// 0 where the tool gives none.
  std::size_t column = 0;
  bool is_error = true;
  std::string message;
  bool operator==(const Diagnostic&) const = default;
};

/// Reads the output of any language's tool.
std::vector<Diagnostic> diagnostics_in(std::string_view output);

/// Converts GCC's column, in which a tab reaches to the next multiple of eight. Both count from 1.
std::size_t column_in_bytes(std::string_view line, std::size_t column);

/// GCC's quotes are curly only where it was built with translations.
std::string with_straight_quotes(std::string_view messages);

/// A name that the compiler does not know is a slip for one that the code has more often, or for a `standard` one.
Diagnosis unknown_name(const std::string& name, const std::string& code, const std::vector<std::string>& standard);

}  // namespace viva
