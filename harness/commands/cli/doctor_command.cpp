#include <functional>
#include <string>
#include <vector>

#include "base/text/strings.hpp"
#include "code/languages/language.hpp"
#include "commands/cli/commands.hpp"
#include "commands/cli/console.hpp"
#include "marking/explain/instrumented.hpp"
#include "marking/wording/wording.hpp"
#include "reporting/terminal/machine_report.hpp"
#include "running/process/sandbox.hpp"
#include "running/toolchain/builder.hpp"
#include "running/toolchain/tools.hpp"

namespace viva {
namespace {

/// `describe` looks for the tool, and throws MissingTool without it.
Facility tool_facility(const std::string& name, const std::function<std::string()>& describe) {
  try {
    return {true, name, describe()};
  } catch (const MissingTool& missing) {
    return {false, name, capitalised(missing.what())};
  }
}

}  // namespace

ExitStatus run_doctor() {
  Sandbox sandbox;
  Builder builder({});
  Tools& tools = builder.tools();
  std::vector<Facility> toolchains;
  for (const Language* language : all_languages()) {
    const auto describe = [&] {
      const Tool& tool = tools.for_language(*language, sandbox);
      const std::string part = builder.probe(*language, sandbox);
      return tool.description() + (part.empty() ? "" : ". " + word(Note{Note::failed_probe, tool.version, part}));
    };
    toolchains.push_back(tool_facility(language->title, describe));
  }
  toolchains.push_back(tool_facility("Memory", [&] { return find_valgrind(tools, sandbox).description(); }));
  print(machine_report(sandbox.protections(), toolchains, stdout_style()));
  return all_passed;
}

}  // namespace viva
