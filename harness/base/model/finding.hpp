#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/model/diagnosis.hpp"
#include "base/model/limits.hpp"
#include "base/model/outcome.hpp"
#include "base/model/transcript.hpp"

namespace viva {

/// What Viva found. finding.cpp says what each means for the mark, and wording/ how it is said.
/// The comments name the values of a Finding that a kind uses.
enum class Found {
  /// Never a pass. Results that were stored without their finding have it too.
  nothing,
  /// With a `cause`, that is what was found before a control run passed.
  passed,
  /// `actual`: the cause.
  our_fault,

  // The submission and its build.
  no_submission,
  not_opened,            // `actual`: the cause
  missing_file,          // `expected`; `names`: the files handed in
  only_partners_file,    // `expected`, `actual`
  several_files,         // `expected`, `names`
  program_unclear,       // `expected`; `names`: files that could be it
  no_program,            // `expected`: the languages; `names`: the files handed in
  code_in_another_form,  // `actual`: the file
  several_programs,      // `names`
  build_failed,
  build_stopped,  // `cause` and `expected`: the limit
  build_lacks_tool,
  lacks_package,       // `actual`
  other_version,       // `actual`: what the program seems to be written for
  old_tool,            // `actual`: the tool's version
  nothing_to_run,      // `expected`
  nothing_built,       // `expected`, or none
  made_for_elsewhere,  // `actual`: the cause

  // The source.
  no_source,
  construct_missing,  // `names`: any of which would do
  construct_banned,   // `expected`; `actual` and `count`: the file and line
  construct_unclear,  // the same
  too_few_comments,   // `expected`, `count`
  no_opening_comment,
  no_authors,
  authors_unclear,
  no_such_function,  // `expected`; `actual`: one with a name like it. The same for the next two
  not_recursive,
  recursion_unclear,

  // A `call`, or the instructor's tests.
  function_missing,  // `expected`; `actual`: one with a name like it
  function_unfit,
  function_borrowed,
  top_level_in_the_way,
  wrong_value,    // `expected`, `actual`
  value_printed,  // `expected`
  value_unreadable,
  never_returned,
  asked_for_input,
  assertion_failed,
  test_skipped,
  tests_failed,     // `names`: those that failed; `count`: how many there are
  tests_undecided,  // the same

  // How a run ended. `expected` is the limit.
  out_of_cpu,
  too_slow,  // `count`: how many times the reference's time that is
  stood_still,
  out_of_memory,
  too_much_output,
  too_much_in_files,
  too_many_processes,
  too_many_threads,
  died_of_signal,  // `count`: the signal
  uncaught_error,  // `actual`; `expected`: the status, if it ended with the one that the case wants
  trace_unclear,
  lacks_something,  // `actual`: the system's words
  still_waiting,
  still_asking_the_same,
  ended_early,
  wrong_status,  // `expected`, `actual`
  no_way_out,

  // What `clean-memory` found.
  memory_error,
  memory_unchecked,
  no_source_for_memory,

  // The length of the task.
  task_too_short,  // `count`: the inputs that it lacks
  task_too_long,
  task_never_ends,  // `input`, `count`
  unknown_question,

  // A reply, or a file.
  wrong_reply,
  letters_unclear,
  last_line_unclear,
  line_held_back,
  line_not_shown,
  file_not_written,      // `expected`; `names`: those that were
  wrong_file,            // `expected`
  number_missing,        // `expected`
  number_unclear,        // `expected`
  wrong_number,          // `expected`, `actual`
  numbers_missing,       // `names`: all of them; `count`: how many were found
  not_said,              // `names`: any of which would do
  said_forbidden,        // `expected`
  may_say_forbidden,     // `expected`
  wrong_meaning,         // `expected`, `actual`
  says_nothing,          // `expected`
  no_meaning,            // `expected`; `names`: the words that are not known
  nobody_named,          // `expected`; `actual`: what is said
  two_meanings,          // `expected`, `names`
  unsure_meaning,        // `expected`, `actual`
  toss_hides_who_began,  // `expected`, `actual`
  wrong_turn,            // `expected`, `actual`
  turn_not_said,         // `expected`
  other_begins,          // `expected`, `actual`
  turns_not_shown,
  too_few_turns,

  // The output on a whole input.
  wrong_lines,
  lines_unclear,
  text_missing,        // `expected`
  wrong_ending,        // `expected`
  wrong_numbers,       // `expected`, `actual`
  wrong_last_numbers,  // `expected`, `actual`
  wrong_form,

  // What a player made of the program, and what became of the player. `actual` is its message, also for a pass.
  player_failed_it,
  player_is_unsure,
  player_broke_down,
  player_wrote_nonsense,
  player_gave_no_verdict,

  // What became of an `input`.
  refused_good_input,
  never_asks,  // `expected`: for what
  accepted_bad_input,
  bad_input_had_effect,
  stopped_at_bad_input,
  moved_on_after_refusal,
  changed_after_refusal,
  seemed_to_refuse,
  unreadable_change,
  chance_decides,
  refuses_none,  // `names`: the inputs

  // What keeps a case from being decided. `cause` is what was found instead, and the values are its own.
  clean_run_fails,
  never_gets_through,
  no_way_in,
  unproven_way_in,
  out_of_reach,  // `expected`, `input`
  unsteady,
  denied,  // `names`: what was refused or lacking
  control_disagrees,
  control_unfinished,
  need_failed,  // `expected`: the case, also for the next two
  need_in_review,
  need_not_graded,
};

std::string name_of(Found kind);
std::optional<Found> found_named(std::string_view name);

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
  /// Of a long line only the place is kept. This many characters of the printed one come before `actual`.
  std::size_t columns_cut = 0;
  /// The printed lines just above, where the whole output may be too long to keep.
  std::vector<std::string> before;
  /// Where in `expected` each wildcard begins and ends. Braces anywhere else are plain text.
  std::vector<std::pair<std::size_t, std::size_t>> wildcards;
};

/// What happened in one case, at which turn, and with which values. It holds no sentence of Viva's.
struct Finding {
  Found kind = Found::nothing;
  Found cause = Found::nothing;
  /// The turn of the transcript whose reply went wrong.
  std::size_t turn = 0;
  std::string input;
  std::string expected;
  std::string actual;
  std::vector<std::string> names;
  std::size_t count = 0;
  /// The part of its case's points, from 0 to 1, that a failure still earns.
  double share = 0;
  /// The call in which it happened, as the lab wrote it; "" in a dialogue.
  std::string call;
  std::optional<Difference> difference;
  /// A compiler's or runtime's own words, as it printed them.
  std::string details;
  Transcript transcript;
  /// What went wrong in a program of the lab's. Students never see it.
  std::string for_staff;
  std::optional<Diagnosis> diagnosis;

  bool is_pass() const { return kind == Found::passed; }
};

Outcome outcome_of(const Finding& finding);
std::optional<Reason> reason_of(const Finding& finding);
inline bool costs_points(const Finding& finding) {
  return outcome_of(finding) == Outcome::fail || outcome_of(finding) == Outcome::blocked;
}

/// A finding of `kind`, with `cause` as its cause.
Finding because_of(Found kind, Finding cause);
Finding passed_limit(Resource resource, const Limits& limits);

}  // namespace viva
