#include "marking/explain/own_code.hpp"

#include <algorithm>
#include <set>

#include "base/model/file_set.hpp"
#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"
#include "code/languages/statements.hpp"

namespace viva {
namespace {

std::optional<std::string_view> numbered_line(std::string_view text, std::size_t number) {
  const auto lines = split(text, '\n');
  return number > 0 && number <= lines.size() ? std::optional(lines[number - 1]) : std::nullopt;
}

/// What stands before the subscript with a bracket at `column`; or, failing that, before all the line's subscripts.
std::string indexed_name(const std::string& line, std::size_t column) {
  static const Regex indexed(R"(((?:\w+(?:\[[^\[\]]*\])*(?:\.|->))*\w+(?:\[[^\[\]]*\])*)\s*$)");
  std::set<std::string> names;
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '[') open.push_back(at);
    if (line[at] != ']' || open.empty()) continue;
    const std::string name = indexed.capture(line.substr(0, open.back())).value_or("");
    if (column == open.back() + 1 || column == at + 1) return name;
    if (at > open.back() + 1) names.insert(name);
    open.pop_back();
  }
  static const Regex by_a_method(R"(([\w.]+)\.(?:at|get|set|charAt|substr|substring|remove)\s*\()");
  for (std::string& name : by_a_method.all_captures(line)) names.insert(std::move(name));
  return names.size() == 1 ? *names.begin() : "";
}

/// The call that stands most often in a stack, or the first in the file of several such.
Place most_repeated(const std::vector<Place>& places) {
  return std::ranges::max(places, {}, [&](const Place& each) {
    // The count is capped: in a stack that was cut off, one call of a cycle may stand once more than the others.
    const auto times = static_cast<std::size_t>(std::ranges::count(places, each));
    return std::tuple(std::min(times, std::max<std::size_t>(3, places.size() / 8)), ~each.line, each.file);
  });
}

}  // namespace

std::string from_the_programs_folder(const std::string& path) {
  constexpr std::string_view folder = seen_folder;
  const std::size_t at = path.find(folder);
  return fs::path(at == std::string::npos ? path : path.substr(at + folder.size())).lexically_normal();
}

std::optional<std::string> OwnCode::file_meant_by(const std::string& printed) const {
  std::string path = from_the_programs_folder(printed);
  if (all_.contains(path)) return path;
  if (path.starts_with('/')) return std::nullopt;
  // A Makefile may compile from within a folder, and Java's packages need not follow the folders.
  for (const std::string& end : {"/" + path, "/" + fs::path(path).filename().string()}) {
    const auto ends_so = [&](const auto& file) { return ("/" + file.first).ends_with(end); };
    if (std::ranges::count_if(all_, ends_so) == 1) return std::ranges::find_if(all_, ends_so)->first;
  }
  return std::nullopt;
}

std::optional<Place> OwnCode::place_of(const Frame& frame) const {
  static const Regex plain_name(R"([\pL_~][\pL\pN_:~]*)");
  const auto file = file_meant_by(frame.file);
  if (!file) return std::nullopt;
  auto source = sources_.find(*file);
  // A repair may have built it under another name.
  if (source == sources_.end())
    source = std::ranges::find(sources_, all_.at(*file),
                               [](const auto& each) -> const std::string& { return each.second->content; });
  if (source == sources_.end() || !numbered_line(trim_end(source->second->content), frame.line)) return std::nullopt;
  return at_line({.file = source->first, .function = plain_name.matches(frame.function) ? frame.function : ""},
                 frame.line);
}

Place OwnCode::at_line(Place place, std::size_t line) const {
  constexpr std::size_t longest = 300;
  const std::string text = decode_saved_text(sources_.at(place.file)->content);
  place.line = line;
  place.code = to_valid_utf8(utf8_prefix(trim_end(numbered_line(text, line).value_or("")), longest));
  return place;
}

std::vector<Place> OwnCode::places_in(const Stack& stack) const {
  constexpr std::size_t deepest = 300;
  std::vector<Place> places;
  for (std::size_t i = 0; i < stack.size() && places.size() < deepest; ++i) {
    if (auto place = place_of(stack[i])) places.push_back(std::move(*place));
  }
  return places;
}

bool OwnCode::is_of_the_lab(const Frame& frame) const { return file_meant_by(frame.file) && !place_of(frame); }

std::string OwnCode::code_at(const Place& place) const {
  return std::string(numbered_line(code_of(place.file), place.line).value_or("").substr(0, 1000));
}

bool OwnCode::mentions(const std::string& name) const {
  return std::ranges::any_of(sources_, [&](const auto& file) { return !places_of(name, code_of(file.first)).empty(); });
}

std::vector<std::string> OwnCode::strings() const {
  Words all;
  for (const auto& [name, source] : sources_)
    all.insert(all.end(), source->scanned.strings.begin(), source->scanned.strings.end());
  return all;
}

bool OwnCode::are_in_one_function(const Place& one, const Place& other) const {
  const Statements code(code_of(one.file));
  return one.file == other.file &&
         std::ranges::any_of(sources_.at(one.file)->definitions(), [&](const Definition& each) {
           return code.line_at(each.body_start) <= std::min(one.line, other.line) &&
                  std::max(one.line, other.line) <= code.line_at(each.body_end);
         });
}

std::vector<Place> OwnCode::statement_at(const Place& place) const {
  constexpr std::size_t longest = 20;
  static const Regex is_left_open(R"((?:<<|[^+]\+|[^=!<>]=|\\)\s*$)");
  static const Regex takes_up(R"(^\s*(?:<<|\+[^+]|\.\w))");
  const auto lines = split(code_of(place.file), '\n');
  // Whether each line goes on from the one before it. The body of a callback stands in braces of its own.
  std::vector<bool> goes_on{false};
  std::string open;
  for (std::size_t at = 0; at + 1 < lines.size() && at < place.line + longest; ++at) {
    for (const char c : lines[at]) {
      if (change_of_depth(c) > 0) open.push_back(c);
      if (change_of_depth(c) < 0 && !open.empty()) open.pop_back();
    }
    goes_on.push_back((!open.empty() && open.back() != '{') || is_left_open.found_in(lines[at]) ||
                      takes_up.found_in(lines[at + 1]));
  }
  goes_on.resize(place.line + longest + 1);
  std::size_t first = place.line;
  while (goes_on[first - 1] && first + longest > place.line) --first;
  std::vector<Place> statement{at_line({.file = place.file}, first)};
  while (goes_on[statement.back().line]) statement.push_back(at_line({.file = place.file}, statement.back().line + 1));
  return statement;
}

Diagnosis OwnCode::locate(const Trace& trace) const {
  Diagnosis diagnosis = trace.diagnosis;
  // An array may be the lab's own.
  if (!diagnosis.name.empty() && !mentions(diagnosis.name)) diagnosis.name.clear();
  if (const auto origins = places_in(trace.origin); !origins.empty()) diagnosis.origin = origins.front();
  const auto places = places_in(trace.stack);
  if (places.empty()) return diagnosis;
  diagnosis.place = diagnosis.mistake == Mistake::endless_recursion ? most_repeated(places) : places.front();
  if (diagnosis.mistake == Mistake::index_outside && diagnosis.name.empty())
    diagnosis.name = indexed_name(code_at(diagnosis.place), trace.column);
  return diagnosis;
}

std::optional<Loop> OwnCode::loop_around(const Place& first, std::size_t last_line, bool passes_counted_ones) const {
  std::vector<Loop> loops = language_of_code(first.file)->tracing().loops_in(code_of(first.file));
  std::erase_if(loops, [&](const Loop& loop) { return loop.first_line > first.line || loop.last_line < last_line; });
  while (loops.size() > 1 && loops.back().is_counted) {
    // When an outer loop holds nothing but the inner one, every sample falls into the inner one, whichever is endless.
    const Loop& outer = loops[loops.size() - 2];
    const bool is_all_of_it = outer.first_line + 2 >= loops.back().first_line &&
                              outer.last_line <= loops.back().last_line + 1 && !outer.is_counted;
    if (!passes_counted_ones && !is_all_of_it) break;
    loops.pop_back();
  }
  return loops.empty() ? std::nullopt : std::optional(loops.back());
}

std::optional<Diagnosis> OwnCode::locate_hang(const std::vector<Stack>& samples, bool has_every_line) const {
  const auto same_function = [](const Place& a, const Place& b) {
    return a.file == b.file && a.function == b.function;
  };
  // The outermost call first, and of one thread only.
  std::vector<std::vector<Place>> stacks;
  for (const Stack& sample : samples) {
    const auto places = places_in(sample);
    if (!places.empty() && (stacks.empty() || same_function(places.back(), stacks.front().front())))
      stacks.emplace_back(places.rbegin(), places.rend());
  }
  if (stacks.empty()) return std::nullopt;

  // The call that never returned is the deepest that all stacks share.
  const std::vector<Place>& first = stacks.front();
  std::size_t depth = 0;
  while (std::ranges::all_of(stacks, [&](const auto& stack) {
    return stack.size() > depth + 1 && stack[depth] == first[depth] &&
           same_function(stack[depth + 1], first[depth + 1]);
  }))
    ++depth;

  std::optional<Diagnosis> counted;
  for (std::size_t level = depth + 1; level-- > 0;) {
    const auto [least, most] =
        std::ranges::minmax_element(stacks, {}, [&](const auto& each) { return each[level].line; });
    if (const auto loop = loop_around((*least)[level], (*most)[level].line, !has_every_line)) {
      Diagnosis found{.mistake = Mistake::in_loop, .place = at_line(first[level], loop->heading)};
      // A few samples may all fall into a short loop that the endless one calls.
      if (has_every_line || !loop->is_counted) return found;
      counted = found;
    }
    std::vector<Place> calls(first.begin(), first.end() - 1);
    std::erase_if(calls, [&](const Place& each) { return !same_function(each, first[level]); });
    if (calls.size() > 2)
      return Diagnosis{.mistake = Mistake::in_recursion, .place = std::ranges::min(calls, {}, &Place::line)};
  }
  return counted.value_or(Diagnosis{.mistake = Mistake::at_line, .place = first[depth]});
}

}  // namespace viva
