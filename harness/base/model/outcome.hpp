#pragma once

#include <array>

#include "base/model/names.hpp"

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
  memory_error,
};

template <>
struct Spellings<Reason> {
  static constexpr std::array names{
      "build-failed",  "missing-file",       "source-rule",  "wrong-output",  "accepted-bad-input",
      "changed-state", "refused-good-input", "ended-early",  "still-waiting", "exit-status",
      "crashed",       "time-limit",         "memory-limit", "output-limit",  "process-limit",
      "file-limit",    "memory-error"};
};

}  // namespace viva
