// Each kind of finding: FINDING(name, outcome, reason). Results store the name, with hyphens, so it must never change.
// One that costs points without a reason of its own has that of its cause. The comments name the values of a Finding
// that a kind uses, and wording/finding_sentences.cpp has its sentence.

// Never a pass. Results that were stored without their finding have it too.
FINDING(nothing, error)
// With a `cause`, that is what was found before a control run passed.
FINDING(passed, pass)
// `actual`: the cause.
FINDING(our_fault, error)

// The submission and its build.
FINDING(no_submission, blocked, missing_file)
FINDING(not_opened, review)  // `actual`: the cause
FINDING(missing_file, blocked, missing_file)  // `expected`; `names`: the files handed in
FINDING(only_partners_file, review)  // `expected`, `actual`
FINDING(several_files, review)  // `expected`, `names`
FINDING(program_unclear, review)  // `expected`; `names`: files that could be it
FINDING(no_program, blocked, missing_file)  // `expected`: the languages; `names`: the files handed in
FINDING(code_in_another_form, review)  // `actual`: the file
FINDING(several_programs, review)  // `names`
FINDING(build_failed, blocked, build_failed)
FINDING(build_stopped, blocked, build_failed)  // `cause` and `expected`: the limit
FINDING(build_lacks_tool, review, build_failed)
FINDING(lacks_package, review)  // `actual`
FINDING(other_version, review)  // `actual`: what the program seems to be written for
FINDING(old_tool, review)  // `actual`: the tool's version
FINDING(nothing_to_run, blocked, missing_file)  // `expected`
FINDING(nothing_built, blocked, missing_file)  // `expected`, or none
FINDING(made_for_elsewhere, review)  // `actual`: the cause

// The source.
FINDING(no_source, review)
FINDING(construct_missing, fail, source_rule)  // `names`: any of which would do
FINDING(construct_banned, fail, source_rule)  // `expected`; `actual` and `count`: the file and line
FINDING(construct_unclear, review)  // the same
FINDING(too_few_comments, fail, source_rule)  // `expected`, `count`
FINDING(no_opening_comment, fail, source_rule)
FINDING(no_authors, fail, source_rule)
FINDING(authors_unclear, review)
FINDING(no_such_function, fail, source_rule)  // `expected`; `actual`: one with a name like it. The same for the next two
FINDING(not_recursive, fail, source_rule)
FINDING(recursion_unclear, review)

// A `call`, or the instructor's tests.
FINDING(function_missing, fail, build_failed)  // `expected`; `actual`: one with a name like it
FINDING(function_unfit, fail, build_failed)
FINDING(function_borrowed, review)
FINDING(top_level_in_the_way, review)  // `statement` and `cause`, unless the loading itself went wrong
// `expected`, `actual`; `names`: their kinds, where those differ; `input`: where in a list or map; `count`: which
// argument it is, from 1, or 0 for what was returned
FINDING(wrong_value, fail, wrong_output)
FINDING(order_unclear, review)  // the same
FINDING(nothing_raised, fail, wrong_output)  // `names`: any of which would do; `actual`: the value
FINDING(wrong_exception, fail, wrong_output)  // `names`, `actual`
FINDING(cannot_raise, review)
FINDING(value_printed, fail, wrong_output)  // `expected`
FINDING(value_unreadable, review)
FINDING(never_returned, fail, ended_early)
FINDING(asked_for_input, fail, still_waiting)
FINDING(assertion_failed, fail, wrong_output)
FINDING(test_skipped, review)
FINDING(tests_not_made, review)
FINDING(tests_tampered_with, review)
FINDING(tests_failed, fail)  // `names`: those that failed; `count`: how many there are
FINDING(tests_undecided, review)  // the same

// How a run ended. `expected` is the limit.
FINDING(out_of_cpu, fail, time_limit)
FINDING(too_slow, fail, time_limit)  // `count`: how many times the reference's time that is
FINDING(stood_still, fail, time_limit)
FINDING(out_of_memory, fail, memory_limit)
FINDING(too_much_output, fail, output_limit)
FINDING(too_much_in_files, fail, file_limit)
FINDING(too_many_processes, fail, process_limit)
FINDING(too_many_threads, fail, process_limit)
FINDING(died_of_signal, fail, crashed)  // `count`: the signal
FINDING(uncaught_error, fail, crashed)  // `actual`; `expected`: the status, if it ended with the one that the case wants
FINDING(trace_unclear, review)
FINDING(lacks_something, review)  // `actual`: the system's words
FINDING(still_waiting, fail, still_waiting)
FINDING(still_asking_the_same, fail, still_waiting)
FINDING(ended_early, fail, ended_early)
FINDING(wrong_status, fail, exit_status)  // `expected`, `actual`
FINDING(no_error_status, fail, exit_status)
FINDING(no_way_out, review)

// What `clean-memory` found.
FINDING(memory_error, fail, memory_error)
FINDING(memory_unchecked, review)
FINDING(no_source_for_memory, review)

// The length of the task.
FINDING(task_too_short, fail, ended_early)  // `count`: the inputs that it lacks
FINDING(task_too_long, fail, still_waiting)
FINDING(task_never_ends, fail, still_waiting)  // `input`, `count`
FINDING(unknown_question, review)

// A reply, or a file.
FINDING(wrong_reply, fail, wrong_output)
FINDING(letters_unclear, review)
FINDING(last_line_unclear, review)
FINDING(line_held_back, fail, wrong_output)
FINDING(line_not_shown, fail, wrong_output)
FINDING(file_not_written, fail, missing_file)  // `expected`; `names`: those that were
FINDING(wrong_file, fail, wrong_output)  // `expected`
// `expected`; `count`: the offset; `names`: the byte that is there and the one that should be, "" past the end
FINDING(wrong_bytes, fail, wrong_output)
FINDING(number_missing, fail, wrong_output)  // `expected`
FINDING(number_unclear, review)  // `expected`
FINDING(wrong_number, fail, wrong_output)  // `expected`, `actual`
FINDING(wrong_last_number, fail, wrong_output)  // the same
FINDING(number_in_the_question, review)  // the same
FINDING(numbers_missing, fail, wrong_output)  // `names`: all of them; `count`: how many were found
FINDING(not_said, fail, wrong_output)  // `names`: any of which would do
FINDING(said_forbidden, fail, wrong_output)  // `expected`
FINDING(may_say_forbidden, review)  // `expected`
FINDING(wrong_meaning, fail, wrong_output)  // `expected`, `actual`
FINDING(says_nothing, fail, wrong_output)  // `expected`
FINDING(no_meaning, review)  // `expected`; `names`: the words that are not known
FINDING(nobody_named, review)  // `expected`; `actual`: what is said
FINDING(two_meanings, review)  // `expected`, `names`
FINDING(unsure_meaning, review)  // `expected`, `actual`
FINDING(toss_hides_who_began, review)  // `expected`, `actual`
FINDING(wrong_turn, fail, wrong_output)  // `expected`, `actual`
FINDING(turn_not_said, fail, wrong_output)  // `expected`
FINDING(other_begins, review)  // `expected`, `actual`
FINDING(turns_not_shown, review)
FINDING(too_few_turns, review)

// The output on a whole input.
FINDING(wrong_lines, fail, wrong_output)
FINDING(lines_unclear, review)
FINDING(text_missing, fail, wrong_output)  // `expected`
FINDING(wrong_ending, fail, wrong_output)  // `expected`
FINDING(wrong_numbers, fail, wrong_output)  // `expected`, `actual`
FINDING(wrong_last_numbers, fail, wrong_output)  // `expected`, `actual`
FINDING(wrong_token, fail, wrong_output)  // `expected`, `actual`; `count`: which one
FINDING(wrong_form, fail, wrong_output)

// What a player made of the program, and what became of the player. `actual` is its message, also for a pass.
FINDING(player_failed_it, fail, wrong_output)
FINDING(player_is_unsure, review)
FINDING(player_broke_down, error)
FINDING(player_wrote_nonsense, error)
FINDING(player_gave_no_verdict, error)

// What became of an `input`.
FINDING(refused_good_input, fail, refused_good_input)
FINDING(never_asks, fail, wrong_output)  // `expected`: for what
FINDING(accepted_bad_input, fail, accepted_bad_input)
FINDING(bad_input_had_effect, fail, accepted_bad_input)
FINDING(stopped_at_bad_input, fail, ended_early)
FINDING(moved_on_after_refusal, fail, changed_state)
FINDING(changed_after_refusal, fail, changed_state)
FINDING(seemed_to_refuse, fail, changed_state)
FINDING(turn_lost, fail, changed_state)  // `expected`, `actual`: who should be asked, and who is
FINDING(unreadable_change, review)
FINDING(chance_decides, review)
FINDING(refuses_none, blocked, accepted_bad_input)  // `names`: the inputs

// What keeps a case from being decided. `cause` is what was found instead, and the values are its own.
FINDING(clean_run_fails, blocked)
FINDING(never_gets_through, blocked)
FINDING(no_way_in, review)
FINDING(unproven_way_in, review)
FINDING(place_lost, review)
FINDING(out_of_reach, review)  // `expected`, `input`
FINDING(start_not_shown, review)  // `expected`, `actual`
FINDING(crashes_by_chance, review)
FINDING(draws_otherwise, review)
FINDING(unsteady, review)
FINDING(denied, review)  // `names`: what was refused or lacking
FINDING(control_disagrees, review)
FINDING(control_unfinished, review)
FINDING(need_failed, blocked)  // `expected`: the case, also for the next two
FINDING(need_in_review, review)
FINDING(need_not_graded, error)
