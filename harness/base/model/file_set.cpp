#include "base/model/file_set.hpp"

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"

namespace viva {

void lay_over(FileSet& files, const std::string& path, std::string content) {
  // '0' is the character after '/', so these are all the paths below it.
  files.erase(files.lower_bound(path + "/"), files.lower_bound(path + "0"));
  for (auto slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1))
    files.erase(path.substr(0, slash));
  files[path] = std::move(content);
}

FileSet made_or_changed(FileSet after, const FileSet& before) {
  std::erase_if(after,
                [&](const auto& file) { return before.contains(file.first) && before.at(file.first) == file.second; });
  return after;
}

std::string some_of(const std::vector<std::string>& names) {
  constexpr std::size_t most = 6;
  std::vector<std::string> shown;
  for (const auto& name : names) {
    if (shown.size() < most) shown.push_back(visible_line(name));
  }
  if (names.size() > most) shown.push_back(std::to_string(names.size() - most) + " more");
  return listed(shown);
}

}  // namespace viva
