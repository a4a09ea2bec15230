
#include "base/system/embedded.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/c_family/other_compilers.hpp"

namespace viva {
namespace {

BuildPlan plan_cpp(const Project& project, const InstalledTool& tool) {
  return c_family::plan(project, tool, {"-std=gnu++17", "-std=gnu++20", "-std=gnu++2b"});
}

}  // namespace

const Language& cpp_language() {
  static const Language language{
      .names = {"c++", "cpp"},
      .title = "C++",
      .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
      .header_extensions = {".h", ".hpp", ".hh", ".hxx"},
      .family = "c",
      .syntax = c_family::syntax,
      .outline = c_family::outline,
      .variables = c_family::variables,
      .functions = c_family::functions,
      .checks_results = c_family::checks_results,
      .reads_input = c_family::reads_input,
      .tools = {"g++", "c++", "clang++"},
      .package = "g++",
      .real_path = {{"-v"}, "COLLECT_GCC=(/.*)"},
      .trivial_program = {{"trial.cpp", "#include <cstdio>\nint main() { return std::puts(\"\") < 0; }\n"}},
      .probe = {{"probe.cpp", embedded("c_family/probe.c")}},
      .yield_to_driver = c_family::yield_to_driver,
      .repair = c_family::repair,
      .mend = c_family::mend,
      .plan = plan_cpp,
      .excuse = c_family::excuse,
      .drive_calls = drive_calls_in_cpp,
      .drive_tests = drive_googletest,
      .framework = {"GoogleTest", R"(\b(TYPED_)?TEST(_[FP])?\s*\()",
                    [](const UnitTests& /*tests*/) { return Words{"/usr/include/gmock/gmock.h:libgmock-dev"}; }},
      .idle_body = c_family::idle_body,
      .mistake_in_build = [](const auto& words,
                             const auto& code) { return c_family::mistake_in_build(words, code, true); },
      .shows_addresses = true,
      .out_of_memory = "(std::bad_alloc)",
      .tracing = c_tracing};
  return language;
}

}  // namespace viva
