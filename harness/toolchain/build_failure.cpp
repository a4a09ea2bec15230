#include "toolchain/build_failure.hpp"

#include "text/control_codes.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace viva {

std::string first_messages(std::string_view output) {
  constexpr std::size_t most_lines = 16;
  constexpr std::size_t longest_line = 300;
  static const Regex error(R"(\b[Ee]rror\b|undefined reference)");
  // Frames of Node's own loader say nothing about the student's file.
  static const Regex noise(R"(\s+at .*node:.*|Node\.js v.*)");
  // A linker names the compiler's temporary files, which differ from run to run.
  static const Regex temporary(R"(/tmp/cc\w{6}\.o)");
  const std::string plain =
      temporary.replace_all(replace_all(without_screen_codes(output), "/tmp/submission/", ""), "program.o");
  const auto lines = split(trim_end(plain), '\n');
  std::size_t first = 0;
  while (first < lines.size() && !error.found_in(lines[first])) ++first;
  // Many warnings must not push the first error out of sight.
  if (first == lines.size() || first < most_lines / 2) first = 0;
  std::string shown;
  for (std::size_t i = first; i < lines.size() && i < first + most_lines; ++i) {
    if (!noise.matches(lines[i])) shown.append(utf8_prefix(lines[i], longest_line)).append("\n");
  }
  return std::string(trim_end(shown)) + (lines.size() > first + most_lines ? "\n…" : "");
}

Finding failed_build(const Progress& build, const Limits& limits) {
  static const Regex machine_fault(
      R"((?m)^\S+: (fatal error: Killed signal|.*No space left on device|.*(fork|posix_spawn).*: Resource temporarily unavailable))");
  static const Regex missing_command(R"((?m)^g?make.*\*\*\* .*Error 127$|internal compiler error)");
  Finding finding{Found::build_failed};
  if (const auto* exceeded = std::get_if<Exceeded>(&build.ending)) {
    finding = because_of(Found::build_stopped, passed_limit(exceeded->resource, limits));
  } else if (std::holds_alternative<Signalled>(build.ending) || machine_fault.found_in(build.output)) {
    throw std::runtime_error("the build was cut short by the machine. " + visible_line(last_line(build.output)));
  } else if (build.ending == Ending{Exited{127}} || missing_command.found_in(build.output)) {
    finding.kind = Found::build_lacks_tool;
  }
  finding.details = first_messages(build.output);
  return finding;
}

Finding no_program_in(const FileSet& files, const Words& accepted) {
  static const Regex code(
      R"(#include\s*(<|&lt;|")|\b(int|void) main\s*\(|\b(print|input|console\.log)\s*\(\s*f?(["'`\\]|&quot;))");
  for (const auto& [name, content] : files) {
    if (is_code(name) || content.starts_with("#!") || content.starts_with("%PDF")) continue;
    if (code.found_in(to_valid_utf8(utf8_prefix(content, 256 * kilobyte)))) {
      return {.kind = Found::code_in_another_form, .actual = name};
    }
  }
  std::vector<std::string> languages;
  for (const Language* language : languages_among(accepted)) languages.push_back(language->title);
  return {.kind = Found::no_program, .expected = listed(languages, "or"), .names = paths_in(files)};
}

}  // namespace viva
