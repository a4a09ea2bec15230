#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace viva {

/// How a language writes its comments and strings.
struct Syntax {
  std::string_view line_comment = "//";
  bool block_comments = true;
  bool triple_quotes = false;
  /// A string in triple quotes that stands alone is a comment.
  bool docstrings = false;
  bool f_strings = false;
  /// `a${b}` and /regex/.
  bool templates_and_regexes = false;
  /// R"(text)", 1'000 and #if 0.
  bool is_like_c = false;
  /// Blocks have no braces.
  bool indents_blocks = false;
};

struct Comment {
  /// Without its delimiters.
  std::string text;
  std::size_t offset;
};

/// A source file taken apart.
struct SourceCode {
  /// The file with comments, `#if 0` and the insides of strings blanked out; offsets and lines are unchanged.
  std::string code;
  /// With Python's docstrings.
  std::vector<Comment> comments;
  /// What stands between the quotes of each string, as it is written.
  std::vector<std::string> strings;
};

SourceCode scan_source(std::string_view source, const Syntax& syntax);

/// 1 for a bracket of any kind that opens, -1 for one that closes, and otherwise 0.
int change_of_depth(char c);

/// The offsets at which `name` stands as a whole word.
std::vector<std::size_t> places_of(std::string_view name, std::string_view code);

}  // namespace viva
