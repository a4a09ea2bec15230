#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace viva {

enum class Syntax { c_family, java, python, javascript };

struct Comment {
  /// Without its delimiters.
  std::string text;
  std::size_t offset;
};

/// A source file taken apart.
struct SourceCode {
  /// The file with comments and the insides of strings blanked out; offsets and lines are unchanged.
  std::string code;
  /// With Python's docstrings.
  std::vector<Comment> comments;
};

SourceCode scan_source(std::string_view source, Syntax syntax);

}  // namespace viva
