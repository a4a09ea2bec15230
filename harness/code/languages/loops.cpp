#include <algorithm>
#include <set>
#include <string_view>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/languages/definitions.hpp"
#include "code/languages/source_code.hpp"
#include "code/languages/statements.hpp"

namespace viva {
namespace {

/// Each is read to its end, so many nested ones would take long.
constexpr std::size_t most_loops = 500;

/// True for a `for` over a collection, and for one that steps its counter towards a bound and changes neither.
bool counts_to_a_bound(std::string_view heading, std::string_view body) {
  static const Regex counter(
      R"(for\s*\([^;]*;\s*(\w+)\s*([<>])=?\s*([\w.]+)(?:\(\))?(?:\s*[-+/]\s*\d+)?\s*;\s*(?:(\w+)\s*([-+])(?:[-+]|=\s*[1-9]\d*)|([-+])[-+]\s*(\w+))\s*\))");
  if (!contains(heading, ";")) return true;
  const auto parts = counter.groups(heading);
  if (parts.empty()) return false;
  const std::string& tested = parts[0];
  const std::string& bound = parts[2];
  // The step is written as i++ or as ++i, so one group of each pair is empty.
  const std::string stepped = parts[3] + parts[6];
  const bool steps_up = parts[4] + parts[5] == "+";
  if (tested != stepped || (parts[1] == "<") != steps_up) return false;
  const std::string names = "(" + tested + "|" + bound.substr(0, bound.find('.')) + ")";
  return !Regex(R"(\b)" + names + R"(\s*([-+*/%]?=[^=]|\+\+|--|\.(add|push|insert|append))|(\+\+|--)\s*)" + names +
                R"(\b)")
              .found_in(body);
}

}  // namespace

std::vector<Loop> loops_in_braces(const std::string& code) {
  const Statements statements(code);
  std::set<std::size_t> starts;
  for (const char* word : {"for", "while", "do"}) {
    for (const std::size_t at : places_of(word, code)) starts.insert(at);
  }
  std::vector<Loop> loops;
  while (!starts.empty() && loops.size() < most_loops) {
    const std::size_t at = starts.extract(starts.begin()).value();
    const std::size_t end = statements.past_statement(at);
    Loop loop{.first_line = statements.line_at(at), .last_line = statements.line_at(end - 1)};
    loop.heading = loop.first_line;
    if (statements.word_at(at) == "do") {
      const std::size_t condition = statements.skip_space(statements.past_statement(at + 2));
      starts.erase(condition);
      loop.heading = statements.line_at(condition);
    } else if (statements.word_at(at) == "for") {
      const std::size_t body = statements.past_brackets(at);
      loop.is_counted = counts_to_a_bound(code.substr(at, body - at), code.substr(body, end - body));
    }
    loops.push_back(loop);
  }
  return loops;
}

std::vector<Loop> loops_by_indentation(const std::string& code) {
  static const Regex heading(R"(^\s*(?:async\s+)?(for|while)\b)");
  const auto lines = split(code, '\n');
  const auto depth_of = [](std::string_view line) { return line.find_first_not_of(" \t\r"); };
  std::vector<Loop> loops;
  for (std::size_t first = 0; first < lines.size() && loops.size() < most_loops; ++first) {
    const auto word = heading.capture(lines[first]);
    if (!word) continue;
    std::size_t last = first;
    std::ptrdiff_t open = 0;
    for (std::size_t next = first; next < lines.size(); ++next) {
      // Within brackets, and at the end of a long string, indentation means nothing.
      const std::string_view text = trim(lines[next]);
      const bool continues = next == first || open > 0 || text.starts_with("\"\"\"") || text.starts_with("'''");
      if (!continues && depth_of(lines[next]) <= depth_of(lines[first])) break;
      if (!text.empty()) last = next;
      for (const char c : text) open += change_of_depth(c);
    }
    loops.push_back({first + 1, last + 1, first + 1, *word == "for"});
  }
  return loops;
}

}  // namespace viva
