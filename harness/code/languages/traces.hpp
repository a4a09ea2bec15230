#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/model/diagnosis.hpp"
#include "base/text/regex.hpp"
#include "code/languages/definitions.hpp"
#include "code/languages/project.hpp"

namespace viva {

/// One call in a trace, as a tool printed it.
struct Frame {
  /// The source file; or, with an `address` and no line, the executable.
  std::string file;
  std::size_t line = 0;
  std::string function;
  std::string address;
  /// All that was printed about it.
  std::string text;
};
/// The innermost call first.
using Stack = std::vector<Frame>;

/// One fault that a tool reported.
struct Trace {
  /// Without its places, which only the student's files can settle.
  Diagnosis diagnosis;
  Stack stack;
  /// Where the memory was allocated or freed.
  Stack origin;
  /// In the innermost line; 0 where the tool gives none.
  std::size_t column = 0;
};

/// Tools write to files whose names start so, which keeps their words apart from the program's.
inline const std::string report_file = ".viva-trace";

/// How to run a program so that it tells more of itself.
struct Watch {
  /// NAME=value, and what joins the value to one that the variable has already.
  Words environment;
  std::string separator = " ";
  FileSet files;
  /// Makes a program that is stuck tell where it is.
  int signal = 0;
  bool repeats_signal = false;
  /// It tells every line that runs for a while, and not only a few samples.
  bool sees_every_line = false;
  /// The processor time that the runtime takes to start.
  std::chrono::milliseconds start_up{};
};

/// A program that leaves a trail writes marks amid its standard output, so that each printed byte follows the mark of
/// the line that printed it. A mark is the byte 0x1E, a sign, FILE:LINE, and the byte 0x1F. The signs are:
///
///   >   The line begins to run. A tab and a number follow, which tell apart the marks within a line.
///   <   The line goes on after a call, or is about to print. Line 0 stands for code that is not watched.
///   +   The line has run 500 times, and is no longer marked. What follows may be printed by any such line.
///   =   The line has changed variables. Each follows the place, as a tab and "name = value".
struct TrailWatch {
  Watch watch;
  /// Each takes a start of the runtime, so only so many of a program's dialogues are followed.
  int most_runs = 0;
};

/// How a language's runtime tells where a program failed.
struct Tracing {
  /// The fault that ended a program, from its last words. Null for a runtime that prints no trace.
  std::optional<Trace> (*read_crash)(const std::string& words) = nullptr;
  /// All frames in such words, also those of earlier errors.
  Stack (*frames_in)(const std::string& words) = nullptr;
  /// The whole of such a trace.
  LazyRegex whole_trace;
  Watch watch;
  TrailWatch trail;
  /// The stacks that a watched program gave at the signal.
  std::vector<Stack> (&read_samples)(const std::string& report);
  /// Adds the values that a watched crash reported for the diagnosis's line. Null where it reports none.
  void (*read_values)(const std::string& report, Diagnosis& diagnosis) = nullptr;
  /// Takes code without comments and strings.
  std::vector<Loop> (*loops_in)(const std::string& code) = loops_in_braces;
};

/// One row of a table that tells mistakes from a tool's words. Each group of `words` fills one of the `fields`.
struct MistakePattern {
  LazyRegex words;
  Mistake mistake;
  std::vector<std::string Diagnosis::*> fields;
};

/// By the first row that is found in `words`.
template <typename Table>
std::optional<Diagnosis> first_mistake(const Table& table, const std::string& words) {
  for (const MistakePattern& row : table) {
    const auto groups = row.words->find_groups(words);
    if (!groups) continue;
    Diagnosis diagnosis{.mistake = row.mistake};
    for (std::size_t i = 0; i < row.fields.size(); ++i) diagnosis.*row.fields[i] = groups->at(i);
    return diagnosis;
  }
  return std::nullopt;
}

/// The same for an error of the form "Name: message". One that no row knows is given as it is.
template <typename Table>
Diagnosis mistake_in_error(const Table& table, const std::string& error) {
  auto known = first_mistake(table, error);
  if (!known) return {.mistake = Mistake::uncaught, .value = error};
  known->error = error.substr(0, error.find(':'));
  return *known;
}

}  // namespace viva
