#include "marking/explain/instrumented.hpp"

#include <algorithm>
#include <set>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/c_family/c_instruments.hpp"
#include "code/languages/c_family/c_traces.hpp"
#include "marking/explain/own_code.hpp"
#include "running/toolchain/build_failure.hpp"

namespace viva {

const Tool& find_valgrind(Tools& tools, Sandbox& sandbox) {
  return tools.helper("valgrind", ", which 'clean-memory' needs", "valgrind", sandbox);
}

const std::variant<Program, Progress>& Instrumented::built(FileSet files, const Words& flags) {
  std::pair key(std::move(files), flags);
  if (const auto known = builds_.find(key); known != builds_.end()) return known->second;
  auto outcome = builder_.rebuild(program_, key.first, flags, sandbox_);
  return builds_.emplace(std::move(key), std::move(outcome)).first->second;
}

const Program& Instrumented::require(const std::variant<Program, Progress>& build, const std::string& purpose) const {
  if (const auto* program = std::get_if<Program>(&build)) return *program;
  throw MissingTool("the program could not be built " + purpose +
                    " The build said: " + visible_line(first_error(std::get<Progress>(build).output), 400));
}

Instrumented::Run Instrumented::under_sanitizers(const Transcript& dialogue, const Limits& limits,
                                                 bool reports_missing_returns) {
  const Program::BuildRecord& record = *program_.build_record;
  const bool stands_alone =
      program_.language != nullptr && std::ranges::none_of(record.project.flags, [](const auto& flag) {
        return (flag.starts_with("-l") && flag != "-lm") || !flag.starts_with('-');
      });
  const auto build = [&](bool is_recent) {
    FileSet files = *record.build.files;
    c_family::instrument(files, reports_missing_returns ? record.messages : "", is_recent);
    return &built(std::move(files), c_family::sanitizer_flags(is_recent, stands_alone));
  };
  const bool is_recent = std::holds_alternative<Program>(*build(true));
  const Program& program = require(*build(is_recent),
                                   "with AddressSanitizer. On Debian or Ubuntu, that comes with GCC; for Clang: sudo "
                                   "apt-get install libclang-rt-dev.");
  Run run{watch(program, c_tracing().watch, dialogue, limits, sandbox_)};
  run.filled_unset_variables = is_recent;
  if (std::holds_alternative<Exceeded>(run.transcript.ending))
    run.samples = c_tracing().read_samples(run.report.value_or(""));
  std::string printed = c_family::reports_among(run.transcript.errors);
  for (const Turn& turn : run.transcript.turns) printed += c_family::reports_among(turn.reply);
  run.report = printed + run.report.value_or("");
  run.traces = c_family::read_sanitizers(*run.report, run.last_words());
  std::vector<Stack*> stacks;
  for (Trace& trace : run.traces) stacks.insert(stacks.end(), {&trace.stack, &trace.origin});
  for (Stack& sample : run.samples) stacks.push_back(&sample);
  find_lines(program, stacks);
  return run;
}

Instrumented::Run Instrumented::under_valgrind(const Transcript& dialogue, bool finds_leaks) {
  const Tool& valgrind = find_valgrind(builder_.tools(), sandbox_);
  const FileSet& files = *program_.build_record->build.files;
  Program program =
      require(built(finds_leaks ? c_family::with_an_exit_that_unwinds(files) : files, c_family::valgrind_flags()),
              "for valgrind.");
  valgrind.grant(program.launch);
  program.run_under = Words{valgrind.path} + c_family::valgrind_options(finds_leaks, dialogue.run);
  // A verdict waits for the end of the run. Advice does not wait long for a program that hangs.
  Limits limits = roomier(dialogue.run.limits, finds_leaks ? 50 : 1);
  limits.cpu += std::chrono::seconds(2);
  limits.wall += std::chrono::seconds(2);
  Transcript patiently = dialogue;
  patiently.run.patient = true;
  // See preload/exits.cpp.
  if (finds_leaks) program.launch.environment.emplace_back("VIVA_EXIT_UNWINDS=1");
  Run run{watch(std::move(program), {.files = c_family::valgrind_files()}, std::move(patiently), limits, sandbox_)};
  run.traces = c_family::read_valgrind(run.report.value_or(""));
  return run;
}

const Program* Instrumented::with_a_trail(const Sources& sources) {
  const Program::BuildRecord& record = *program_.build_record;
  FileSet files = *record.build.files;
  for (auto& [name, content] : files) {
    if (sources.contains(name) && sources.at(name)->language->family == "c")
      content = c_family::with_a_trail(name, content);
  }
  // A lab may turn warnings into errors. Without a further flag, the precompiled header of the first build serves.
  const bool is_lenient =
      program_.language != nullptr &&
      std::ranges::none_of(record.project.flags, [](const auto& flag) { return contains(flag, "error"); });
  return std::get_if<Program>(&built(std::move(files), is_lenient ? Words{} : Words{"-w"}));
}

std::string Instrumented::warnings_of_unset_variables() {
  const auto* program =
      std::get_if<Program>(&built(*program_.build_record->build.files, c_family::flags_to_name_unset_variables()));
  return (program != nullptr ? program : &program_)->build_record->messages;
}

void Instrumented::find_lines(const Program& program, const std::vector<Stack*>& stacks) {
  static const Regex file_and_line(R"((.*):(\d{1,9})(?: .*)?)");
  const auto key_of = [&](const Frame& frame) {
    return std::tuple(&program, from_the_programs_folder(frame.file), frame.address);
  };
  std::map<std::string, std::set<std::string>> unknown;
  for (const Stack* stack : stacks) {
    for (const Frame& frame : *stack) {
      const std::string executable = from_the_programs_folder(frame.file);
      if (program.launch.files->contains(executable) && !lines_.contains(key_of(frame)))
        unknown[executable].insert(frame.address);
    }
  }
  for (const auto& [executable, addresses] : unknown) {
    // Confined, since it reads a file that a student's code has shaped.
    const Tool& tool = builder_.tools().helper("addr2line", ", which finds the line of a fault", "binutils", sandbox_);
    Launch launch{.command = Words{tool.path, "-f", "-C", "-e", "program"} + Words{addresses.begin(), addresses.end()},
                  .files = std::make_shared<const FileSet>(FileSet{{"program", program.launch.files->at(executable)}}),
                  .limits = default_build_limits,
                  .interactive = false};
    tool.grant(launch);
    const std::string answer = sandbox_.start(launch).output;
    const auto lines = split(answer, '\n');
    std::size_t at = 0;
    for (const std::string& address : addresses) {
      const auto place = at + 1 < lines.size() ? file_and_line.groups(lines[at + 1]) : Words{};
      Frame& frame = lines_[{&program, executable, address}];
      if (!place.empty())
        frame = {place[0], std::stoul(place[1]), c_family::plain_function_name(std::string(lines[at]))};
      at += 2;
    }
  }
  for (Stack* stack : stacks) {
    for (Frame& frame : *stack) {
      if (const auto known = lines_.find(key_of(frame)); known != lines_.end()) frame = known->second;
    }
  }
}

}  // namespace viva
