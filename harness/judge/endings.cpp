#include "judge/endings.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstring>

#include "judge/exchanges.hpp"
#include "text/control_codes.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

std::string explain_signal(int signal) {
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return fmt::format("{}. That usually means an index outside an array, a bad pointer or endless recursion",
                         signal == SIGSEGV ? "a segmentation fault (SIGSEGV)" : "a bus error (SIGBUS)");
    case SIGFPE:
      return "an arithmetic error (SIGFPE). That usually means a division or % by zero";
    case SIGABRT:
      return "an abort (SIGABRT). That usually means an exception that nothing caught, a failed assert or misused "
             "memory";
    case SIGILL:
    case SIGTRAP:
      return "an illegal instruction (SIGILL). That usually means a function that ends without returning its value";
    case SIGSYS:
      return "a system call that is not allowed here (SIGSYS)";
    default:
      const char* name = ::sigabbrev_np(signal);
      return fmt::format("signal {}{}", signal, name != nullptr ? fmt::format(" (SIG{})", name) : "");
  }
}

Verdict explain_excess(Resource resource, const Limits& limits, const std::string& moment) {
  switch (resource) {
    case Resource::cpu:
      return failure(Reason::time_limit, fmt::format("Your program kept computing {} and was stopped at {} of "
                                                     "processor time. Look for a loop that never ends.",
                                                     moment, format_duration(std::min(limits.cpu, limits.wall))));
    case Resource::wall:
      return failure(
          Reason::time_limit,
          fmt::format("Your program stood still for {} {}, neither asking for input nor ending. It is asleep, or "
                      "waiting for something else.",
                      format_duration(limits.wall), moment));
    case Resource::memory:
      return failure(
          Reason::memory_limit,
          fmt::format("Your program ran out of memory {}; the limit is {}. Look for a huge array, or a list that "
                      "grows for ever.",
                      moment, format_size(limits.memory)));
    case Resource::output:
      return failure(
          Reason::output_limit,
          fmt::format("Your program kept printing {} and was stopped at {} of output. Look for a loop that prints "
                      "but never reads or ends.",
                      moment, format_size(limits.output)));
    case Resource::files:
      return failure(Reason::file_limit,
                     fmt::format("Your program wrote too much to files {}; the limit is {}, in a few thousand files.",
                                 moment, format_size(limits.files)));
    default:
      return failure(Reason::process_limit,
                     fmt::format("Your program started more than {} {}.",
                                 resource == Resource::threads ? counted(limits.threads(), "thread")
                                                               : fmt::format("{} processes", limits.processes),
                                 moment));
  }
}

/// The end of the last reply, where a runtime reports what killed the program.
std::string last_words(const Transcript& transcript) {
  return without_screen_codes(utf8_suffix(transcript.turns.back().reply, 256 * kilobyte));
}

/// The error that Python, Java or Node reports before it exits with an ordinary status.
std::optional<std::string> uncaught_error(const std::string& output) {
  static const Regex python(R"(Traceback \(most recent call last\):\n(?s:.*)\n(\w[^\n]*)\s*$)");
  static const Regex java(R"(Exception in thread "[^"]*" (.*))");
  static const Regex node(R"((?m)^(\w*Error\b.*)\n\s+at (?s:.*)\nNode\.js v)");
  for (const Regex* report : {&python, &java, &node}) {
    if (auto error = report->capture(output)) return error;
  }
  return std::nullopt;
}

}  // namespace

std::string input_name(const std::string& input) {
  if (input.empty()) return "an empty line";
  return parse_number(input) && input.size() < 40 ? input : '"' + visible_line(input, 40) + '"';
}

std::string when(const Turn& turn) {
  if (turn.kind == Turn::Kind::start) return "before any input";
  if (turn.kind == Turn::Kind::end_of_input) return "after the input ended";
  return "after " + input_name(turn.input) + " was typed";
}

std::optional<Verdict> judge_mishap(const Transcript& transcript, const ExpectedEnd& expected, const Limits& limits) {
  static const Regex out_of_memory(R"(std::bad_alloc|\bMemoryError\b|OutOfMemoryError: Java heap|heap out of memory)");
  const std::string moment = when(transcript.turns.back());
  if (const auto* exceeded = std::get_if<Exceeded>(&transcript.ending))
    return explain_excess(exceeded->resource, limits, moment);
  const bool as_expected =
      expected.kind == ExpectedEnd::Kind::status && transcript.ending == Ending{Exited{expected.status}};
  if (is_waiting(transcript.ending) || is_success(transcript.ending) || as_expected) return std::nullopt;

  const std::string output = last_words(transcript);
  if (out_of_memory.found_in(output)) return explain_excess(Resource::memory, limits, moment);
  Verdict verdict;
  if (const auto* signalled = std::get_if<Signalled>(&transcript.ending)) {
    verdict = failure(Reason::crashed,
                      fmt::format("Your program crashed {} with {}.", moment, explain_signal(signalled->signal)));
  } else if (const auto error = uncaught_error(output)) {
    verdict = failure(Reason::crashed, fmt::format("Your program crashed {} with an error that it did not catch: {}",
                                                   moment, visible_line(*error)));
  } else if (transcript.ending == Ending{Exited{127}} &&
             (contains(output, "error while loading shared libraries") || output.ends_with(": not found\n") ||
              output.starts_with("/usr/bin/env: "))) {
    verdict =
        needs_review("The program needs something that this machine does not have: " + visible_line(last_line(output)));
  } else {
    return std::nullopt;
  }
  return verdict;
}

std::optional<Verdict> judge_end(const Transcript& transcript, const ExpectedEnd& expected, std::size_t inputs_left) {
  const std::string moment = when(transcript.turns[exchanges_of(transcript).back().turn]);
  const auto* exited = std::get_if<Exited>(&transcript.ending);
  if (inputs_left > 0 ? !transcript.task_is_over() : expected.kind == ExpectedEnd::Kind::anything) return std::nullopt;
  if (exited == nullptr && inputs_left == 0) {
    if (expected.kind == ExpectedEnd::Kind::waits) return std::nullopt;
    return failure(Reason::still_waiting,
                   fmt::format("Your program should have ended {}, but it was waiting for more input.", moment));
  }
  if (exited == nullptr || inputs_left > 0 || expected.kind == ExpectedEnd::Kind::waits) {
    return failure(Reason::ended_early, fmt::format("Your program stopped early, {}. It should have asked for {}input.",
                                                    moment, transcript.turns.size() > 1 ? "more " : ""));
  }
  if (expected.kind == ExpectedEnd::Kind::any_status || exited->status == expected.status) return std::nullopt;
  return failure(Reason::exit_status, fmt::format("Your program ended with exit status {}. It should have been {}.",
                                                  exited->status, expected.status));
}

}  // namespace viva
