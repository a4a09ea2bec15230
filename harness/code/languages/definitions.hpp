#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/regex.hpp"
#include "code/languages/source_code.hpp"

namespace viva {

/// A function or method with its body.
struct Definition {
  std::string name;
  /// Where its heading starts, and what stands in that before the name, such as "static int ".
  std::size_t start = 0;
  std::string before;
  /// As they are written.
  std::vector<std::string> parameters;
  /// The offsets of the body, without its braces.
  std::size_t body_start = 0;
  std::size_t body_end = 0;

  std::string_view body_in(std::string_view code) const { return code.substr(body_start, body_end - body_start); }
};

/// In the order of their headings, nested ones too. `code` is that of a SourceCode.
std::vector<Definition> definitions_in(std::string_view code, const Syntax& syntax);

/// The names that `heading` finds before the braces that are open at `offset`, from the outermost.
std::vector<std::string> scopes_around(std::string_view code, std::size_t offset, const Regex& heading);

/// Every name that stands in the code.
std::set<std::string> names_in(std::string_view code);

/// The pieces between the commas that stand outside all brackets, trimmed. None for blank code.
std::vector<std::string_view> between_commas(std::string_view code, std::string_view brackets = "()[]{}");

struct Loop {
  std::size_t first_line = 0;
  std::size_t last_line = 0;
  /// The line with its condition.
  std::size_t heading = 0;
  /// It runs over a collection, or counts to a bound that it leaves alone, and so ends by itself.
  bool is_counted = false;
};

/// Both take code without comments and strings, and give each loop before those inside it.
std::vector<Loop> loops_in_braces(const std::string& code);
std::vector<Loop> loops_by_indentation(const std::string& code);

}  // namespace viva
