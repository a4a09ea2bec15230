#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/system/embedded.hpp"
#include "base/system/files.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/c_family/other_compilers.hpp"

namespace viva::c_family {
namespace {

/// A program that never looks at the key only pauses, and need not be kept waiting.
bool uses_a_key(const std::string& code) {
  static const Regex bare_call(R"(([;{}]\s*)_?getche?\s*\(\s*\))");
  static const Regex call(R"(\b_?getche?\b)");
  return call.found_in(bare_call.replace_all(code, "\\1"));
}

std::string stand_in_for(const std::string& header, const std::string& code) {
  if (header != "conio.h") return embedded(header == "windows.h" ? "c_family/windows.h" : "c_family/visual_studio.h");
  const bool clears_itself = Regex(R"(\bvoid\s+clrscr\b)").found_in(code);
  return embedded("c_family/conio.h", {{"__READS_KEYS__", uses_a_key(code) ? "1" : "0"},
                                       {"__HAS_OWN_CLRSCR__", clears_itself ? "1" : "0"}});
}

}  // namespace

void supply_windows_headers(Project& project) {
  static const Regex include(
      R"((?im)^\s*#\s*include\s*["<]((?:stdafx|pch|targetver|sdkddkver|tchar|conio|windows)\.h)[">])");
  std::set<std::string> included;
  std::set<std::string> present;
  std::string code;
  for (const auto& [name, content] : project.files) present.insert(ascii_lower(fs::path(name).filename().string()));
  for (const std::string& file : project.own) {
    for (auto& header : include.all_captures(project.files.at(file))) included.insert(std::move(header));
    code += scan_source(project.files.at(file), syntax).code;
  }
  for (const auto& header : included) {
    if (present.contains(ascii_lower(header))) continue;
    const std::string guard = "VIVA_" + replace_all(ascii_lower(header), ".", "_");
    project.files[fs::path(stand_ins) / header] =
        fmt::format("#ifndef {0}\n#define {0}\n{1}#endif\n", guard, stand_in_for(ascii_lower(header), code));
    project.notes.push_back({Note::windows_header, header});
  }
}

bool has_stand_in_for_windows(const Project& project) {
  return std::ranges::any_of(project.files,
                             [](const auto& file) { return ascii_lower(file.first) == stand_ins + "/windows.h"; });
}

}  // namespace viva::c_family
