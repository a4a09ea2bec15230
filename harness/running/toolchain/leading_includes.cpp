#include "running/toolchain/leading_includes.hpp"

#include <algorithm>
#include <map>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/language.hpp"
#include "code/languages/source_code.hpp"

namespace viva {
namespace {

HeaderSet common_to(HeaderSet one, const HeaderSet& other) {
  std::erase_if(one, [&](const std::string& name) { return !other.contains(name); });
  return one;
}

}  // namespace

HeaderSet leading_includes(std::string_view source) {
  static const Regex include(R"([ \t]*#[ \t]*include[ \t]*<([\w./+]+)>[ \t\r]*)");
  static const Regex costly(
      "algorithm|array|bits/stdc\\+\\+\\.h|bitset|chrono|cmath|complex|deque|filesystem|fstream|functional|iomanip|ios|"
      "iostream|istream|iterator|list|locale|map|memory|mutex|numeric|optional|ostream|queue|random|regex|set|sstream|"
      "stack|stdexcept|string|string_view|thread|tuple|unordered_map|unordered_set|variant|vector");
  // These take no time, and leaving them out lets more programs share one set.
  static const Regex cheap(
      R"(c(assert|ctype|float|limits|stddef|stdint|stdio|stdlib|string|time)|exception|limits|utility|)"
      R"((assert|ctype|float|limits|math|stdbool|stddef|stdint|stdio|stdlib|string|time|unistd)\.h)");
  // The compiler would join or break these lines where the scanner does not.
  static const Regex odd_line_end(R"((\\|\?\?/)[ \t\r]*$|\r.)");
  constexpr std::size_t longest_opening = 16384;
  source = source.substr(0, longest_opening);
  const std::string code = scan_source(source, cpp_language().syntax).code;
  HeaderSet headers;
  for (std::size_t from = 0, end = 0; (end = code.find('\n', from)) != std::string::npos; from = end + 1) {
    const std::string_view line = std::string_view(code).substr(from, end - from);
    if (odd_line_end.found_in(to_valid_utf8(source.substr(from, end - from)))) break;
    if (trim(line).empty()) continue;
    const auto name = include.groups(line);
    if (name.empty() || !(costly.matches(name[0]) || cheap.matches(name[0]))) break;
    if (costly.matches(name[0])) headers.insert(name[0]);
  }
  return headers;
}

HeaderSet shared_leading_includes(const FileSet& files, const std::vector<std::string>& sources) {
  HeaderSet shared;
  for (const std::string& source : sources) {
    if (language_of(source) != &cpp_language()) return {};
    const HeaderSet own = leading_includes(files.at(source));
    shared = &source == &sources.front() ? own : common_to(shared, own);
  }
  return shared;
}

std::vector<HeaderSet> worth_precompiling(const std::vector<HeaderSet>& of_the_class) {
  // Precompiling takes about twice as long as a plain build, and then saves two thirds of each.
  constexpr std::size_t enough_uses = 4;
  constexpr std::size_t most_sets = 12;
  std::vector<HeaderSet> chosen;
  std::vector<HeaderSet> uncovered = of_the_class;
  std::erase(uncovered, HeaderSet{});
  // First the sets that enough programs have as they are, then those that are part of enough of the others.
  for (const bool as_they_are : {true, false}) {
    const auto serves = [&](const HeaderSet& set, const HeaderSet& program) {
      return as_they_are ? program == set : std::ranges::includes(program, set);
    };
    while (chosen.size() < most_sets) {
      std::map<HeaderSet, std::size_t> uses;
      for (const HeaderSet& each : uncovered) {
        uses.try_emplace(each);
        if (!as_they_are) uses.try_emplace(common_to(each, {"iostream"}));
      }
      uses.erase(HeaderSet{});
      for (auto& use : uses) {
        use.second = static_cast<std::size_t>(
            std::ranges::count_if(uncovered, [&](const HeaderSet& each) { return serves(use.first, each); }));
      }
      const auto best =
          std::ranges::max_element(uses, {}, [](const auto& use) { return std::pair(use.second, use.first.size()); });
      if (best == uses.end() || best->second < enough_uses) break;
      chosen.push_back(best->first);
      std::erase_if(uncovered, [&](const HeaderSet& each) { return serves(best->first, each); });
    }
    // A program that has all of a chosen set is served well enough by that.
    std::erase_if(uncovered, [&](const HeaderSet& each) {
      return std::ranges::any_of(chosen, [&](const HeaderSet& set) { return std::ranges::includes(each, set); });
    });
  }
  return chosen;
}

}  // namespace viva
