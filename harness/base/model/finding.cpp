#include "base/model/finding.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace viva {
namespace {

using enum Outcome;

struct Weight {
  Found kind;
  /// As results store it.
  std::string_view name;
  Outcome outcome;
  /// One that costs points without a reason of its own has that of its cause.
  std::optional<Reason> reason;
};

constexpr std::array weights{
    Weight{Found::nothing, "nothing", error},
    Weight{Found::passed, "passed", pass},
    Weight{Found::our_fault, "our-fault", error},
    Weight{Found::no_submission, "no-submission", blocked, Reason::missing_file},
    Weight{Found::not_opened, "not-opened", review},
    Weight{Found::missing_file, "missing-file", blocked, Reason::missing_file},
    Weight{Found::only_partners_file, "only-partners-file", review},
    Weight{Found::several_files, "several-files", review},
    Weight{Found::program_unclear, "program-unclear", review},
    Weight{Found::no_program, "no-program", blocked, Reason::missing_file},
    Weight{Found::code_in_another_form, "code-in-another-form", review},
    Weight{Found::several_programs, "several-programs", review},
    Weight{Found::build_failed, "build-failed", blocked, Reason::build_failed},
    Weight{Found::build_stopped, "build-stopped", blocked, Reason::build_failed},
    Weight{Found::build_lacks_tool, "build-lacks-tool", review, Reason::build_failed},
    Weight{Found::lacks_package, "lacks-package", review},
    Weight{Found::other_version, "other-version", review},
    Weight{Found::old_tool, "old-tool", review},
    Weight{Found::nothing_to_run, "nothing-to-run", blocked, Reason::missing_file},
    Weight{Found::nothing_built, "nothing-built", blocked, Reason::missing_file},
    Weight{Found::made_for_elsewhere, "made-for-elsewhere", review},
    Weight{Found::no_source, "no-source", review},
    Weight{Found::construct_missing, "construct-missing", fail, Reason::source_rule},
    Weight{Found::construct_banned, "construct-banned", fail, Reason::source_rule},
    Weight{Found::construct_unclear, "construct-unclear", review},
    Weight{Found::too_few_comments, "too-few-comments", fail, Reason::source_rule},
    Weight{Found::no_opening_comment, "no-opening-comment", fail, Reason::source_rule},
    Weight{Found::no_authors, "no-authors", fail, Reason::source_rule},
    Weight{Found::authors_unclear, "authors-unclear", review},
    Weight{Found::no_such_function, "no-such-function", fail, Reason::source_rule},
    Weight{Found::not_recursive, "not-recursive", fail, Reason::source_rule},
    Weight{Found::recursion_unclear, "recursion-unclear", review},
    Weight{Found::function_missing, "function-missing", fail, Reason::build_failed},
    Weight{Found::function_unfit, "function-unfit", fail, Reason::build_failed},
    Weight{Found::function_borrowed, "function-borrowed", review},
    Weight{Found::top_level_in_the_way, "top-level-in-the-way", review},
    Weight{Found::wrong_value, "wrong-value", fail, Reason::wrong_output},
    Weight{Found::value_printed, "value-printed", fail, Reason::wrong_output},
    Weight{Found::value_unreadable, "value-unreadable", review},
    Weight{Found::never_returned, "never-returned", fail, Reason::ended_early},
    Weight{Found::asked_for_input, "asked-for-input", fail, Reason::still_waiting},
    Weight{Found::assertion_failed, "assertion-failed", fail, Reason::wrong_output},
    Weight{Found::test_skipped, "test-skipped", review},
    Weight{Found::tests_failed, "tests-failed", fail},
    Weight{Found::tests_undecided, "tests-undecided", review},
    Weight{Found::out_of_cpu, "out-of-cpu", fail, Reason::time_limit},
    Weight{Found::too_slow, "too-slow", fail, Reason::time_limit},
    Weight{Found::stood_still, "stood-still", fail, Reason::time_limit},
    Weight{Found::out_of_memory, "out-of-memory", fail, Reason::memory_limit},
    Weight{Found::too_much_output, "too-much-output", fail, Reason::output_limit},
    Weight{Found::too_much_in_files, "too-much-in-files", fail, Reason::file_limit},
    Weight{Found::too_many_processes, "too-many-processes", fail, Reason::process_limit},
    Weight{Found::too_many_threads, "too-many-threads", fail, Reason::process_limit},
    Weight{Found::died_of_signal, "died-of-signal", fail, Reason::crashed},
    Weight{Found::uncaught_error, "uncaught-error", fail, Reason::crashed},
    Weight{Found::trace_unclear, "trace-unclear", review},
    Weight{Found::lacks_something, "lacks-something", review},
    Weight{Found::still_waiting, "still-waiting", fail, Reason::still_waiting},
    Weight{Found::still_asking_the_same, "still-asking-the-same", fail, Reason::still_waiting},
    Weight{Found::ended_early, "ended-early", fail, Reason::ended_early},
    Weight{Found::wrong_status, "wrong-status", fail, Reason::exit_status},
    Weight{Found::no_way_out, "no-way-out", review},
    Weight{Found::memory_error, "memory-error", fail, Reason::memory_error},
    Weight{Found::memory_unchecked, "memory-unchecked", review},
    Weight{Found::no_source_for_memory, "no-source-for-memory", review},
    Weight{Found::task_too_short, "task-too-short", fail, Reason::ended_early},
    Weight{Found::task_too_long, "task-too-long", fail, Reason::still_waiting},
    Weight{Found::task_never_ends, "task-never-ends", fail, Reason::still_waiting},
    Weight{Found::unknown_question, "unknown-question", review},
    Weight{Found::wrong_reply, "wrong-reply", fail, Reason::wrong_output},
    Weight{Found::letters_unclear, "letters-unclear", review},
    Weight{Found::last_line_unclear, "last-line-unclear", review},
    Weight{Found::line_held_back, "line-held-back", fail, Reason::wrong_output},
    Weight{Found::line_not_shown, "line-not-shown", fail, Reason::wrong_output},
    Weight{Found::file_not_written, "file-not-written", fail, Reason::missing_file},
    Weight{Found::wrong_file, "wrong-file", fail, Reason::wrong_output},
    Weight{Found::number_missing, "number-missing", fail, Reason::wrong_output},
    Weight{Found::number_unclear, "number-unclear", review},
    Weight{Found::wrong_number, "wrong-number", fail, Reason::wrong_output},
    Weight{Found::numbers_missing, "numbers-missing", fail, Reason::wrong_output},
    Weight{Found::not_said, "not-said", fail, Reason::wrong_output},
    Weight{Found::said_forbidden, "said-forbidden", fail, Reason::wrong_output},
    Weight{Found::may_say_forbidden, "may-say-forbidden", review},
    Weight{Found::wrong_meaning, "wrong-meaning", fail, Reason::wrong_output},
    Weight{Found::says_nothing, "says-nothing", fail, Reason::wrong_output},
    Weight{Found::no_meaning, "no-meaning", review},
    Weight{Found::nobody_named, "nobody-named", review},
    Weight{Found::two_meanings, "two-meanings", review},
    Weight{Found::unsure_meaning, "unsure-meaning", review},
    Weight{Found::toss_hides_who_began, "toss-hides-who-began", review},
    Weight{Found::wrong_turn, "wrong-turn", fail, Reason::wrong_output},
    Weight{Found::turn_not_said, "turn-not-said", fail, Reason::wrong_output},
    Weight{Found::other_begins, "other-begins", review},
    Weight{Found::turns_not_shown, "turns-not-shown", review},
    Weight{Found::too_few_turns, "too-few-turns", review},
    Weight{Found::wrong_lines, "wrong-lines", fail, Reason::wrong_output},
    Weight{Found::lines_unclear, "lines-unclear", review},
    Weight{Found::text_missing, "text-missing", fail, Reason::wrong_output},
    Weight{Found::wrong_ending, "wrong-ending", fail, Reason::wrong_output},
    Weight{Found::wrong_numbers, "wrong-numbers", fail, Reason::wrong_output},
    Weight{Found::wrong_last_numbers, "wrong-last-numbers", fail, Reason::wrong_output},
    Weight{Found::wrong_form, "wrong-form", fail, Reason::wrong_output},
    Weight{Found::player_failed_it, "player-failed-it", fail, Reason::wrong_output},
    Weight{Found::player_is_unsure, "player-is-unsure", review},
    Weight{Found::player_broke_down, "player-broke-down", error},
    Weight{Found::player_wrote_nonsense, "player-wrote-nonsense", error},
    Weight{Found::player_gave_no_verdict, "player-gave-no-verdict", error},
    Weight{Found::refused_good_input, "refused-good-input", fail, Reason::refused_good_input},
    Weight{Found::never_asks, "never-asks", fail, Reason::wrong_output},
    Weight{Found::accepted_bad_input, "accepted-bad-input", fail, Reason::accepted_bad_input},
    Weight{Found::bad_input_had_effect, "bad-input-had-effect", fail, Reason::accepted_bad_input},
    Weight{Found::stopped_at_bad_input, "stopped-at-bad-input", fail, Reason::ended_early},
    Weight{Found::moved_on_after_refusal, "moved-on-after-refusal", fail, Reason::changed_state},
    Weight{Found::changed_after_refusal, "changed-after-refusal", fail, Reason::changed_state},
    Weight{Found::seemed_to_refuse, "seemed-to-refuse", fail, Reason::changed_state},
    Weight{Found::unreadable_change, "unreadable-change", review},
    Weight{Found::chance_decides, "chance-decides", review},
    Weight{Found::refuses_none, "refuses-none", blocked, Reason::accepted_bad_input},
    Weight{Found::clean_run_fails, "clean-run-fails", blocked},
    Weight{Found::never_gets_through, "never-gets-through", blocked},
    Weight{Found::no_way_in, "no-way-in", review},
    Weight{Found::unproven_way_in, "unproven-way-in", review},
    Weight{Found::out_of_reach, "out-of-reach", review},
    Weight{Found::unsteady, "unsteady", review},
    Weight{Found::denied, "denied", review},
    Weight{Found::control_disagrees, "control-disagrees", review},
    Weight{Found::control_unfinished, "control-unfinished", review},
    Weight{Found::need_failed, "need-failed", blocked},
    Weight{Found::need_in_review, "need-in-review", review},
    Weight{Found::need_not_graded, "need-not-graded", error},
};
static_assert(std::ranges::is_sorted(weights, {}, &Weight::kind) &&
              weights.size() == static_cast<std::size_t>(weights.back().kind) + 1);

const Weight& weight_of(Found kind) { return weights.at(static_cast<std::size_t>(kind)); }

}  // namespace

std::string name_of(Found kind) { return std::string(weight_of(kind).name); }

std::optional<Found> found_named(std::string_view name) {
  const auto* const weight = std::ranges::find(weights, name, &Weight::name);
  return weight == weights.end() ? std::nullopt : std::optional(weight->kind);
}

Outcome outcome_of(const Finding& finding) { return weight_of(finding.kind).outcome; }

std::optional<Reason> reason_of(const Finding& finding) {
  const Weight& own = weight_of(finding.kind);
  return own.reason || !costs_points(finding) ? own.reason : weight_of(finding.cause).reason;
}

Finding because_of(Found kind, Finding cause) {
  // Where the cause has one of its own that gives its reason, that is the root.
  if (weight_of(cause.kind).reason || cause.cause == Found::nothing) cause.cause = cause.kind;
  cause.kind = kind;
  return cause;
}

Finding passed_limit(Resource resource, const Limits& limits) {
  switch (resource) {
    case Resource::cpu:
      if (limits.is_relative())
        return {.kind = Found::too_slow, .expected = format_duration(limits.cpu), .count = limits.times_reference};
      return {.kind = Found::out_of_cpu, .expected = format_duration(std::min(limits.cpu, limits.wall))};
    case Resource::reply:
      return {.kind = Found::out_of_cpu, .expected = format_duration(limits.reply)};
    case Resource::wall:
      return {.kind = Found::stood_still, .expected = format_duration(limits.wall)};
    case Resource::memory:
      return {.kind = Found::out_of_memory, .expected = format_size(limits.memory)};
    case Resource::output:
      return {.kind = Found::too_much_output, .expected = format_size(limits.output)};
    case Resource::files:
      return {.kind = Found::too_much_in_files, .expected = format_size(limits.files)};
    case Resource::processes:
      return {.kind = Found::too_many_processes, .expected = std::to_string(limits.processes)};
    case Resource::threads:
      break;
  }
  return {.kind = Found::too_many_threads, .expected = std::to_string(limits.threads())};
}

}  // namespace viva
