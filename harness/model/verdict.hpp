#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "model/names.hpp"
#include "model/transcript.hpp"

namespace viva {

enum class Outcome { pass, fail, blocked, review, error };

template <>
struct Spellings<Outcome> {
  static constexpr std::array names{"pass", "fail", "blocked", "review", "error"};
};

enum class Reason {
  build_failed,
  missing_file,
  source_rule,
  wrong_output,
  accepted_bad_input,
  changed_state,
  refused_good_input,
  ended_early,
  still_waiting,
  exit_status,
  crashed,
  time_limit,
  memory_limit,
  output_limit,
  process_limit,
  file_limit,
};

template <>
struct Spellings<Reason> {
  static constexpr std::array names{
      "build-failed",  "missing-file",       "source-rule",  "wrong-output",  "accepted-bad-input",
      "changed-state", "refused-good-input", "ended-early",  "still-waiting", "exit-status",
      "crashed",       "time-limit",         "memory-limit", "output-limit",  "process-limit",
      "file-limit"};
};

/// The first place where a reply departs from what was expected.
struct Difference {
  /// Absent when nothing more was expected.
  std::optional<std::string> expected;
  /// Absent when nothing more was printed.
  std::optional<std::string> actual;
  /// Byte offsets of the first difference in each.
  std::size_t expected_at = 0;
  std::size_t actual_at = 0;
  /// The line of the reply, from 1.
  std::size_t line = 1;
};

struct Verdict {
  Outcome outcome = Outcome::pass;
  std::optional<Reason> reason;
  /// Plain sentences for the student, safe to print.
  std::string message;
  std::optional<Difference> difference;
  /// A compiler's or runtime's own words, as it printed them.
  std::string details;
  Transcript transcript;
  /// The turn of the transcript whose reply went wrong.
  std::size_t turn = 0;
};

inline Verdict failure(Reason reason, std::string message) {
  return {.outcome = Outcome::fail, .reason = reason, .message = std::move(message)};
}

inline Verdict needs_review(std::string message) { return {.outcome = Outcome::review, .message = std::move(message)}; }

}  // namespace viva
