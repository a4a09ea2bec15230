#include <set>

#include "base/text/strings.hpp"
#include "code/languages/language.hpp"
#include "code/repairs/repairs.hpp"

namespace viva {

bool supply_windows_commands(Project& project) {
  static const Regex starts_commands(R"((?i)system|popen|exec|spawn|process)");
  static const Regex command(
      R"((?i)(?:^|[&|;])\s*(?:(@?cls|@?pause|cmd(?:\.exe)?)\s*(?:$|[&|;>]|/c\b)|(color)(?:\s+[\da-f]{1,2})?\s*(?:$|[&|;>]))"
      R"(|(chcp|mode)\s+(?:\d|con\b)|(title)\s+\S|(timeout)\s+(?:/|\d+\s*(?:$|[>/]))))");
  std::set<std::string> names;
  bool has_another_way = false;
  for (const std::string& file : project.own) {
    const SourceCode source = scan_file(file, project.files.at(file));
    if (!starts_commands.found_in(source.code)) continue;
    for (const std::string& literal : source.strings) {
      has_another_way |= literal == "clear";
      // Each match takes the separator that the next one begins with.
      for (auto& name : command.all_captures(replace_all(literal, "&", "&&"))) names.insert(std::move(name));
    }
  }
  for (const std::string& name : names) project.files[fs::path(windows_commands_folder) / name] = "#!/bin/sh\n";
  const bool has_any = !names.empty();
  if (has_another_way) names.erase("cls");
  if (!names.empty()) {
    project.notes.push_back({.kind = Note::windows_commands, .names = {names.begin(), names.end()}});
  }
  return has_any;
}

}  // namespace viva
