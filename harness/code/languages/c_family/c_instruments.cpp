#include "code/languages/c_family/c_instruments.hpp"

#include <fmt/core.h>

#include <csignal>

#include "base/system/embedded.hpp"
#include "base/text/strings.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/diagnostics.hpp"
#include "code/languages/traces.hpp"

namespace viva::c_family {
namespace {

/// Makes each function that the compiler warned of report when it ends without returning a value. The sanitizer for
/// this is for C++ only, and would end a program that never uses the value.
void mark_missing_returns(FileSet& files, const std::string& warnings) {
  const std::string mark = fmt::format(
      "{{ extern void viva_say(const char *) __asm__(\"__sanitizer_report_error_summary\"); "
      "extern void viva_tell_stack(void) __asm__(\"__sanitizer_print_stack_trace\"); static int viva_times; "
      "if (viva_times < 20) {{ ++viva_times; viva_say(\"{}\"); viva_tell_stack(); }} }}",
      mark_of_no_return);
  static const Regex falls_off("end of non-void function|no return statement in|function does not return a value");
  for (const Diagnostic& warning : diagnostics_in(warnings)) {
    if (!falls_off.found_in(warning.message) || !files.contains(warning.file)) continue;
    std::string& source = files.at(warning.file);
    const std::string code = scan_source(source, syntax).code;
    const auto lines = split(code, '\n');
    if (warning.line == 0 || warning.line > lines.size()) continue;
    const std::string_view line = lines[warning.line - 1];
    if (contains(line, "}") && !contains(line, "viva_say"))
      source.insert(static_cast<std::size_t>(line.data() - code.data()) + line.rfind('}'), mark);
  }
}

const std::string suppressions_file = stand_ins + "/valgrind.supp";

}  // namespace

Words sanitizer_flags(bool is_recent, bool may_change_layout) {
  // With DWARF 5, addr2line puts the lines of the first included file into the file that includes it.
  const Words flags{"-O0",
                    "-gdwarf-4",
                    "-g1",
                    "-w",
                    "-fsanitize=address,bounds,null,integer-divide-by-zero,alignment,bool",
                    "-fno-sanitize-recover=bounds,null,integer-divide-by-zero",
                    may_change_layout ? "-D_GLIBCXX_DEBUG" : "-D_GLIBCXX_ASSERTIONS"};
  return is_recent ? flags + Words{"-ftrivial-auto-var-init=pattern", "-fsanitize-coverage=trace-pc"} : flags;
}

Words sanitizer_settings() {
  // Naming the lines of libraries too would take the sanitizers many times as long as the run.
  // UBSAN_OPTIONS has no log_path, since that would make AddressSanitizer empty its own file.
  return {
      "ASAN_OPTIONS=symbolize=0:log_path=" + report_file +
          ":detect_leaks=0:quarantine_size_mb=16:handle_abort=1:handle_sigill=1:print_legend=0:detect_odr_violation=0"
          ":allocator_may_return_null=1:max_malloc_fill_size=1048576:alloc_dealloc_mismatch=0"
          ":new_delete_type_mismatch=0",
      "UBSAN_OPTIONS=symbolize=0:print_stacktrace=1"};
}

void instrument(FileSet& files, const std::string& warnings, bool is_recent) {
  mark_missing_returns(files, warnings);
  const std::string watcher = embedded(
      "c_family/watcher.h", {{"__IS_RECENT__", is_recent ? "1" : "0"}, {"__SIGNAL__", std::to_string(SIGUSR2)}});
  for (auto& [name, content] : files) {
    if (is_source(name) && language_of(name)->family == "c") content += "\n\n" + watcher;
  }
}

FileSet with_an_exit_that_unwinds(FileSet files) {
  static const Regex call(R"(\bexit\s*\()");
  if (std::ranges::none_of(files, [](const auto& file) { return is_code(file.first) && call.found_in(file.second); }))
    return files;
  for (auto& [name, content] : files) {
    if (language_of(name) == &cpp_language())
      content.insert(content.starts_with("\uFEFF") ? 3 : 0, embedded("c_family/unwinding_exit.hpp"));
  }
  return files;
}

Words valgrind_flags() { return {"-O0", "-gdwarf-4", "-g1", "-w", "-fno-sanitize=all"}; }

Words valgrind_options(bool finds_leaks, const RunSettings& run) {
  const std::uint64_t stack = run.limits.stack;
  const Words options{"-q", "--vgdb=no",
                      // Otherwise it takes a large local array for a switch to another stack.
                      "--main-stacksize=" + std::to_string(stack),
                      "--max-stackframe=" + std::to_string(std::min<std::uint64_t>(stack, INT32_MAX)),
                      "--trace-children=yes", "--read-inline-info=no", "--num-callers=30",
                      "--fullpath-after=", "--suppressions=" + suppressions_file, "--log-file=" + report_file + ".%p"};
  return options + (finds_leaks
                        ? Words{"--leak-check=full", run.frees_all ? "--show-leak-kinds=definite,possible,reachable"
                                                                   : "--show-leak-kinds=definite"}
                        : Words{"--leak-check=no", "--exit-on-first-error=yes", "--error-exitcode=1"});
}

FileSet valgrind_files() {
  // The library that supplies chance and time touches freed memory and the stack on purpose.
  std::string rules;
  for (const char* kind : {"Addr1", "Addr8", "Addr16", "Cond", "Value8", "Leak"})
    rules += fmt::format("{{\nsupply\nMemcheck:{}\n...\nobj:*/supply.so\n...\nobj:*/ld-*\n}}\n", kind);
  return {{suppressions_file, rules}};
}

Words flags_to_name_unset_variables() {
  return {"-Og", "-fno-sanitize=all", "-Wno-error", "-Wuninitialized", "-Wmaybe-uninitialized"};
}

}  // namespace viva::c_family
