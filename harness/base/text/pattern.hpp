#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace viva {

/// Expected text. Like a reply split at its line breaks, "a\n" is two lines, the second empty.
struct Pattern {
  struct Piece {
    std::string text;
    bool is_regex = false;
    bool operator==(const Piece&) const = default;
  };
  struct Line {
    std::vector<Piece> pieces;
    bool any_lines = false;
    bool operator==(const Line&) const = default;
  };
  std::vector<Line> lines;
  bool operator==(const Pattern&) const = default;
};

/// One reply of a written transcript, and the input that follows it. The last reply has none.
struct WrittenTurn {
  Pattern reply;
  std::optional<std::string> input;
};

class PatternError : public std::runtime_error {
 public:
  PatternError(std::size_t line, const std::string& cause) : std::runtime_error(cause), line_(line) {}
  /// Counted from 0 within the text that was parsed.
  std::size_t line() const { return line_; }

 private:
  std::size_t line_;
};

/// Reads the markers `<<input>>`, `...` and `{{regex}}`. Backslashes before a marker are halved, and an odd one
/// makes it plain text; elsewhere they are plain themselves. Throws PatternError.
std::vector<WrittenTurn> parse_transcript(std::string_view text);

/// The reverse for one reply and the input after it: escapes what looks like a marker, and writes what an editor
/// would not keep, such as control bytes, as wildcards that match just that.
std::string write_turn(std::string_view reply, const std::optional<std::string>& input);

Pattern literal_pattern(std::string_view text);
bool has_wildcard(const Pattern::Line& line);
/// The line for people to read, with wildcards as written.
std::string to_string(const Pattern::Line& line);
std::string to_string(const Pattern& pattern);

}  // namespace viva
