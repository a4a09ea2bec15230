#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/text/strings.hpp"
#include "support/checking.hpp"

namespace viva::test {

/// One program holds many faults, so that it is built once. Each case types its own name, which picks one.
inline std::string lab_that_types(const std::vector<std::string>& names) {
  std::string lab = "cases:\n";
  for (const std::string& name : names)
    lab += replace_all("- {name: NAME, transcript: \"? <<NAME>>\\nok\"}\n", "NAME", name);
  return lab;
}

using Messages = std::map<std::string, std::string>;

/// Checks a program against the cases that `expected` names, and gives what `tell` makes of each.
template <typename Tell>
Messages told_of(const Messages& expected, const FileSet& program, const std::string& settings, const Tell& tell) {
  std::vector<std::string> names;
  for (const auto& [name, message] : expected) names.push_back(name);
  Messages told;
  for (const CaseResult& each : check(settings + lab_that_types(names), program).cases)
    told[each.heading.name] = tell(each);
  return told;
}

inline Messages messages_of(const Messages& expected, const FileSet& program, const std::string& settings = "") {
  return told_of(expected, program, settings, [](const CaseResult& each) { return each.verdict.message; });
}

}  // namespace viva::test
