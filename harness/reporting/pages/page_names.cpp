#include <set>

#include "base/formats/digest.hpp"
#include "base/text/strings.hpp"
#include "reporting/pages/pages.hpp"

namespace viva {
namespace {

/// Windows keeps these names for devices, whatever the extension.
bool names_a_device(const std::string& name) {
  static const std::set<std::string> devices{"con", "prn", "aux", "nul"};
  const std::string lower = ascii_lower(name);
  return devices.contains(lower) ||
         (lower.size() == 4 && (lower.starts_with("com") || lower.starts_with("lpt")) && is_digit(lower[3]));
}

/// ASCII alone, since file systems and archives disagree on how all else is spelled.
std::string plain_name(std::string_view id) {
  constexpr std::size_t longest = 80;
  std::string name;
  for (const char c : id.substr(0, longest)) {
    if (is_name_character(c) || (c == '-' && !name.empty())) {
      name += c;
    } else if (!name.ends_with('_')) {
      name += '_';
    }
  }
  return name;
}

}  // namespace

std::vector<std::string> page_names(const std::vector<std::string>& ids) {
  std::vector<std::string> names;
  // In lower case, as the folder may be copied to a disk that does not tell the two apart.
  std::set<std::string> taken;
  for (const std::string& id : ids) {
    std::string name = plain_name(id);
    // A digest, unlike a count, does not pass from one student to another when the class changes.
    const std::string suffix = "-" + digest_of({id}).substr(0, 8);
    if (name.empty()) name = "_";
    if (name != id || names_a_device(name)) name += suffix;
    while (!taken.insert(ascii_lower(name)).second) name += suffix;
    names.push_back(std::move(name));
  }
  return names;
}

std::vector<std::string> page_names(const Result& result) {
  std::vector<std::string> ids;
  ids.reserve(result.submissions.size());
  for (const SubmissionResult& submission : result.submissions) ids.push_back(submission.id);
  return page_names(ids);
}

std::vector<std::string> feedback_files(const std::vector<std::string>& ids) {
  std::vector<std::string> files;
  for (const std::string& name : page_names(ids)) files.push_back("feedback/" + name + ".html");
  return files;
}

}  // namespace viva
