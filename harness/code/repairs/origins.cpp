#include <algorithm>

#include "base/system/files.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/repairs/repairs.hpp"

namespace viva {

// Most repairs keep a file's stem, so of the files that came with that stem, its origin is the one with the same
// content or else the one whose path ends most like its own.
std::map<std::string, std::string> origins_of(const FileSet& sources, const FileSet& handed_in) {
  const auto stem = [](const std::string& path) {
    const std::string name = fold_case(fs::path(path).filename().string());
    return name.substr(0, name.find('.'));
  };
  std::map<std::string, std::vector<std::string>> by_stem;
  for (const auto& [path, content] : handed_in) by_stem[stem(path)].push_back(path);
  std::map<std::string, std::string> origins;
  for (const auto& source : sources) {
    const auto likeness = [&](const std::string& path) {
      return std::pair(handed_in.at(path) == source.second,
                       contains(fold_case("/" + path), fold_case("/" + source.first)));
    };
    const auto& candidates = by_stem[stem(source.first)];
    const auto renamed = std::ranges::find(handed_in, source.second, &FileSet::value_type::second);
    if (renamed != handed_in.end()) origins[source.first] = renamed->first;
    if (!candidates.empty()) origins[source.first] = std::ranges::max(candidates, {}, likeness);
  }
  return origins;
}

}  // namespace viva
