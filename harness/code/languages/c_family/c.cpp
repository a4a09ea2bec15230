#include "base/system/embedded.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/c_family/other_compilers.hpp"

namespace viva {
namespace {

BuildPlan plan_c(const Project& project, const InstalledTool& tool) {
  return c_family::plan(project, tool, {"-std=gnu17", "-std=gnu2x"});
}

}  // namespace

const Language& c_language() {
  static const Language language{
      .names = {"c"},
      .title = "C",
      .extensions = {".c"},
      .family = "c",
      .syntax = c_family::syntax,
      .outline = c_family::outline,
      .variables = c_family::variables,
      .functions = c_family::functions,
      .checks_results = c_family::checks_results,
      .reads_input = c_family::reads_input,
      .tools = {"gcc", "cc", "clang"},
      .package = "build-essential",
      .real_path = {{"-v"}, "COLLECT_GCC=(/.*)"},
      .trivial_program = {{"trial.c", "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n"}},
      .probe = {{"probe.c", embedded("c_family/probe.c")}},
      .yield_to_driver = c_family::yield_to_driver,
      .repair = c_family::repair,
      .mend = c_family::mend,
      .plan = plan_c,
      .excuse = c_family::excuse,
      .drive_calls = drive_calls_in_c,
      .idle_body = c_family::idle_body,
      .mistake_in_build = [](const auto& words,
                             const auto& code) { return c_family::mistake_in_build(words, code, false); },
      .shows_addresses = true,
      .tracing = c_tracing};
  return language;
}

}  // namespace viva
