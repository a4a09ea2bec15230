#include "base/text/pattern.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"

namespace viva {
namespace {

constexpr auto not_found = std::string_view::npos;

std::size_t backslashes_before(std::string_view text, std::size_t at) {
  std::size_t count = 0;
  while (count < at && text[at - count - 1] == '\\') ++count;
  return count;
}

void add_literal(Pattern::Line& line, std::string_view text) {
  if (text.empty()) return;
  if (line.pieces.empty() || line.pieces.back().is_regex) line.pieces.emplace_back();
  line.pieces.back().text += text;
}

/// Takes the wildcard off the start of `text`.
std::string take_regex(std::string_view& text, std::size_t line_number) {
  std::size_t end = text.find("}}");
  if (end == not_found)
    throw PatternError(line_number, "'{{' has no closing '}}'. For the braces themselves, write \\{{.");
  // A last brace belongs to the expression only while one is open, as in {{\d{2}}}.
  while (text.substr(end).starts_with("}}}") &&
         std::ranges::count(text.substr(2, end - 2), '{') > std::ranges::count(text.substr(2, end - 2), '}')) {
    ++end;
  }
  const std::string_view source = text.substr(2, end - 2);
  text.remove_prefix(end + 2);
  try {
    return Regex(source).source();
  } catch (const std::invalid_argument& error) {
    throw PatternError(line_number,
                       "{{" + std::string(source) + "}} is not a regular expression: " + error.what() + ".");
  }
}

Pattern::Line parse_line(std::string_view text, std::size_t line_number) {
  Pattern::Line line;
  const std::size_t leading = std::min(text.find_first_not_of('\\'), text.size());
  if (trim_end(text.substr(leading)) == "...") {
    line.any_lines = leading == 0;
    if (leading > 0) add_literal(line, text.substr(1));
    return line;
  }
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view marker = text.substr(at, 2);
    const std::size_t backslashes = marker == "{{" || marker == "<<" ? backslashes_before(text, at) : 0;
    if (marker != "{{" && backslashes == 0) {
      ++at;
      continue;
    }
    add_literal(line, text.substr(0, at - (backslashes + 1) / 2));
    text.remove_prefix(at);
    at = 0;
    if (marker == "{{" && backslashes % 2 == 0) {
      line.pieces.push_back({take_regex(text, line_number), true});
    } else {
      add_literal(line, marker);
      text.remove_prefix(2);
    }
  }
  add_literal(line, text);
  return line;
}

/// Takes a closing `<<input>>` off the line.
std::optional<std::string> take_input(std::string_view& line) {
  const std::string_view trimmed = trim_end(line);
  if (!trimmed.ends_with(">>")) return std::nullopt;
  const std::size_t open = trimmed.rfind("<<");
  if (open == not_found) return std::nullopt;
  const std::size_t backslashes = backslashes_before(trimmed, open);
  if (backslashes % 2 == 1) return std::nullopt;
  line = trimmed.substr(0, open - backslashes / 2);
  return std::string(trimmed.substr(open + 2, trimmed.size() - open - 4));
}

/// Adds a marker, or with `as_text` its characters, doubling the backslashes before it.
void add_marker(std::string& line, std::string_view marker, bool as_text) {
  line.append(backslashes_before(line, line.size()) + (as_text ? 1 : 0), '\\').append(marker);
}

std::string write_line(std::string_view text, const std::optional<std::string>& input) {
  std::string line;
  if (trim_end(text.substr(std::min(text.find_first_not_of('\\'), text.size()))) == "...") line = "\\";
  // A line like this is all plain text after its backslash, so only spaces can follow the dots.
  if (!line.empty() && text.find_first_of("\t\r") != not_found) line.clear();
  const std::size_t false_input = !input && trim_end(text).ends_with(">>") ? text.rfind("<<") : not_found;
  const auto needs_wildcard = [&](std::size_t at) {
    return at < text.size() &&
           (kind_of(first_character(text.substr(at))) == CharacterKind::invisible || text[at] == '\r' ||
            (text[at] == '\t' && (trim(text.substr(0, at)).empty() || trim(text.substr(at)).empty())));
  };
  for (std::size_t at = 0; at < text.size();) {
    const Character character = first_character(text.substr(at));
    const std::string_view pair = text.substr(at, 2);
    // A backslash before '<' would also stand before the input's marker, if that follows.
    const bool meets_a_marker = (pair[0] == '{' && pair != "{{" && needs_wildcard(at + 1)) ||
                                (pair[0] == '<' && at + 1 == false_input && line.ends_with('\\'));
    if (needs_wildcard(at) || meets_a_marker) {
      add_marker(line, fmt::format("{{{{\\x{{{:X}}}}}}}", character.valid ? unsigned{character.code} : 0xFFFDU), false);
    } else if (pair == "{{" || at == false_input || (pair == "<<" && line.ends_with('\\'))) {
      add_marker(line, pair, true);
      ++at;
    } else {
      line += text.substr(at, character.size);
    }
    at += character.size;
  }
  if (input) add_marker(line, "<<" + *input + ">>\n", false);
  return line;
}

}  // namespace

std::vector<WrittenTurn> parse_transcript(std::string_view text) {
  std::vector<WrittenTurn> turns(1);
  std::size_t line_number = 0;
  for (std::string_view line : split(text, '\n')) {
    turns.back().input = take_input(line);
    turns.back().reply.lines.push_back(parse_line(line, line_number++));
    if (turns.back().input) turns.emplace_back();
  }
  if (turns.back().reply.lines.empty()) turns.back().reply.lines.emplace_back();
  return turns;
}

std::string write_turn(std::string_view reply, const std::optional<std::string>& input) {
  const auto lines = split(reply, '\n');
  std::string text;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) text += write_line(lines[i], std::nullopt) + "\n";
  return text + write_line(lines.back(), input);
}

Pattern literal_pattern(std::string_view text) {
  Pattern pattern;
  for (const std::string_view line : split(text, '\n')) add_literal(pattern.lines.emplace_back(), line);
  return pattern;
}

bool has_wildcard(const Pattern::Line& line) { return std::ranges::any_of(line.pieces, &Pattern::Piece::is_regex); }

std::string to_string(const Pattern::Line& line) {
  std::string text = line.any_lines ? "..." : "";
  for (const auto& piece : line.pieces) text += piece.is_regex ? "{{" + piece.text + "}}" : piece.text;
  return text;
}

std::string to_string(const Pattern& pattern) {
  std::vector<std::string> lines;
  lines.reserve(pattern.lines.size());
  for (const auto& line : pattern.lines) lines.push_back(to_string(line));
  return join(lines, "\n");
}

}  // namespace viva
