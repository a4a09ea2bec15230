#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace viva {

/// Every piece between separators, empty ones too: "a\n" gives "a" and "".
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& pieces, std::string_view conjunction = "and");
/// "1 case", "2 cases".
std::string counted(std::size_t count, std::string_view noun);

bool is_space(char c);
bool is_digit(char c);
/// An ASCII letter, digit or underscore.
bool is_name_character(char c);
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
/// The spaces that open it; npos for a line of nothing else.
inline std::size_t indent_of(std::string_view line) { return line.find_first_not_of(' '); }
std::string ascii_lower(std::string_view text);
/// For a cause that is to stand as a sentence of its own.
std::string capitalised(std::string text);
bool contains(std::string_view text, std::string_view part);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// The last line that is not blank, trimmed. In a reply, this is the question.
std::string_view last_line(std::string_view text);

/// The `name` of each.
template <typename Named>
std::vector<std::string> names_of(const std::vector<Named>& things) {
  std::vector<std::string> names;
  names.reserve(things.size());
  for (const Named& thing : things) names.push_back(thing.name);
  return names;
}

/// Insertions, deletions, replacements and swaps of neighbours each count as one slip.
std::size_t slips_between(std::string_view a, std::string_view b);
/// The candidate that `word` is most likely a slip for, or "" when none is close.
std::string nearest_spelling(std::string_view word, const std::vector<std::string>& candidates);
/// A sentence that offers the nearest candidate, or else all of them.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

struct ChangedLine {
  bool added;
  std::string text;
  bool operator==(const ChangedLine&) const = default;
};

/// The lines to remove from `before` and add to it to get `after`, in order.
std::vector<ChangedLine> changed_lines(std::string_view before, std::string_view after);

}  // namespace viva
