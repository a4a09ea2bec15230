#include "running/toolchain/build_failure.hpp"

#include <algorithm>

#include "base/model/file_set.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"

namespace viva {

namespace {

constexpr std::size_t longest_message = 300;

std::string plain_messages(std::string_view output) {
  // A linker names the compiler's temporary files, which differ from run to run.
  static const Regex temporary(R"(/tmp/cc\w{6}\.o)");
  return temporary.replace_all(replace_all(without_screen_codes(output), seen_folder, ""), "program.o");
}

}  // namespace

std::string first_error(std::string_view output) {
  constexpr std::size_t most_lines = 6;
  static const Regex error(R"(^(\S.*?:\d+(?::\d+)?): ((?:fatal )?error: .*))");
  static const Regex led_there(R"(^([^/\s].*?:\d+:\d+): +(?:required from here|note: in instantiation))");
  static const Regex of_the_linker(R"(((?:undefined reference to|multiple definition of) `[^']*'))");
  static const Regex useful_note(R"(^[^/\s].*: note: .*(#include|to match this|previous|declared here))");
  const std::string plain = plain_messages(output);
  const auto lines = split(plain, '\n');
  const auto is_error = [](std::string_view line) { return error.found_in(line); };
  const auto first = std::ranges::find_if(lines, is_error);
  if (first == lines.end()) {
    const auto unlinked = of_the_linker.capture(plain);
    return unlinked ? "The linker says: " + std::string(utf8_prefix(*unlinked, longest_message))
                    : first_messages(output);
  }
  const auto next = std::find_if(first + 1, lines.end(), is_error);
  const auto parts = *error.find_groups(*first);
  Words shown{std::string(*first)};
  // The message under which the student's line is quoted. An error at an absolute path lies in a system header.
  auto quoting = first;
  if (first->starts_with('/')) {
    const auto leads = [](std::string_view line) { return led_there.found_in(line); };
    // GCC says so before the error, and Clang after it.
    quoting = std::find_if(lines.begin(), next, leads);
    if (quoting != next) shown = {*led_there.capture(*quoting) + ": " + parts[1]};
  }
  if (quoting == next) quoting = first;
  // What belongs to a message is indented, but for a line of Java that is not.
  for (auto line = quoting + 1; line < next && shown.size() < most_lines; ++line) {
    if (!line->starts_with(' ') && !(line + 1 < next && trim(line[1]).starts_with('^'))) break;
    shown.emplace_back(*line);
  }
  const auto note = std::find_if(first, next, [](std::string_view line) { return useful_note.found_in(line); });
  if (note != next) shown.emplace_back(*note);
  for (std::string& line : shown) {
    if (line.size() > longest_message) line = std::string(utf8_prefix(line, longest_message)) + "…";
  }
  if (next != lines.end()) shown.emplace_back("More errors follow, which may come from this one.");
  return join(shown, "\n");
}

std::string first_messages(std::string_view output) {
  constexpr std::size_t most_lines = 16;
  static const Regex error(R"(\b[Ee]rror\b|undefined reference)");
  // Frames of Node's own loader say nothing about the student's file.
  static const Regex noise(R"(\s+at .*node:.*|Node\.js v.*)");
  const std::string plain = plain_messages(output);
  const auto lines = split(trim_end(plain), '\n');
  std::size_t first = 0;
  while (first < lines.size() && !error.found_in(lines[first])) ++first;
  // Many warnings must not push the first error out of sight.
  if (first == lines.size() || first < most_lines / 2) first = 0;
  std::string shown;
  for (std::size_t i = first; i < lines.size() && i < first + most_lines; ++i) {
    if (!noise.matches(lines[i])) shown.append(utf8_prefix(lines[i], longest_message)).append("\n");
  }
  return std::string(trim_end(shown)) + (lines.size() > first + most_lines ? "\n…" : "");
}

Finding failed_build(const Progress& build, const Limits& limits) {
  static const Regex machine_fault(
      R"((?m)^\S+: (fatal error: Killed signal|.*No space left on device|.*(fork|posix_spawn).*: Resource temporarily unavailable))");
  static const Regex missing_command(R"((?m)^g?make.*\*\*\* .*Error 127$|internal compiler error)");
  Finding finding{FindingKind::build_failed};
  if (const auto* exceeded = std::get_if<Exceeded>(&build.ending)) {
    finding = because_of(FindingKind::build_stopped, passed_limit(exceeded->resource, limits));
  } else if (std::holds_alternative<Signalled>(build.ending) || machine_fault.found_in(build.output)) {
    throw std::runtime_error("the build was cut short by the machine. " + visible_line(last_line(build.output)));
  } else if (build.ending == Ending{Exited{127}} || missing_command.found_in(build.output)) {
    finding.kind = FindingKind::build_lacks_tool;
  }
  finding.details = first_error(build.output);
  return finding;
}

Finding no_program_in(const FileSet& files, const Words& accepted) {
  static const Regex code(
      R"(#include\s*(<|&lt;|")|\b(int|void) main\s*\(|\b(print|input|console\.log)\s*\(\s*f?(["'`\\]|&quot;))");
  for (const auto& [name, content] : files) {
    if (is_code(name) || content.starts_with("#!") || content.starts_with("%PDF")) continue;
    if (code.found_in(to_valid_utf8(utf8_prefix(content, 256 * kilobyte)))) {
      return {.kind = FindingKind::code_in_another_form, .actual = name};
    }
  }
  return {.kind = FindingKind::no_program, .expected = titles_of(languages_among(accepted)), .names = paths_in(files)};
}

}  // namespace viva
