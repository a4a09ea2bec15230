#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <span>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/wording/wording.hpp"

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

std::string excess_of_a_build(FindingKind limit) {
  switch (limit) {
    case FindingKind::out_of_cpu:
      return "took more than {expected} of processor time";
    case FindingKind::stood_still:
      return "stood still for {expected}";
    case FindingKind::out_of_memory:
      return "needed more than {expected} of memory";
    case FindingKind::too_much_output:
      return "printed more than {expected}";
    case FindingKind::too_much_in_files:
      return "wrote more than {expected} to files";
    default:
      return "started too many processes";
  }
}

/// Of a long list, only the part around the first that is missing. Viva spelled these numbers itself.
std::string missing_numbers(const std::vector<std::string>& all, std::size_t found) {
  constexpr std::size_t reach = 8;
  if (all.size() == 1) return "the number " + all.front() + ", and does not.";
  const std::size_t first = found - std::min(found, reach);
  const std::size_t end = std::min(all.size(), first + 2 * reach);
  return fmt::format("the numbers {}{}{}, in this order. {} is missing{}.", first > 0 ? "…, " : "",
                     fmt::join(std::span(all).subspan(first, end - first), ", "), end < all.size() ? ", …" : "",
                     all.at(found), found > 0 ? " after " + all[found - 1] : "");
}

std::string on_a_byte(const Finding& finding) {
  const std::string& actual = finding.names.at(0);
  const std::string& expected = finding.names.at(1);
  if (actual.empty()) return "It ends too soon, at offset {count}.";
  if (expected.empty()) return "It should end at offset {count}, but goes on.";
  return fmt::format("The first difference is at offset {0} (0x{0:X}), where it has the byte {1} in place of {2}.",
                     finding.count, actual, expected);
}

/// Names the kinds of the two values where they differ.
std::string on_a_value(const Finding& finding) {
  const auto value = [&](std::size_t side, const std::string& field) {
    const std::string kind = finding.names.empty() ? "nothing" : finding.names.at(side);
    return kind == "nothing" ? field : "the " + (kind == "truth" ? "boolean" : kind) + " " + field;
  };
  const std::string actual = value(0, "{actual}");
  const std::string expected = value(1, "{expected}");
  const std::string where = finding.input.empty() ? "" : " at {spot}";
  if (finding.count > 0)
    return "After {call}, argument {count} holds " + actual + where + ". It should hold " + expected + ".";
  if (where.empty()) return "{call} returned " + actual + ". It should return " + expected + ".";
  return "What {call} returned holds " + actual + where + ". It should hold " + expected + " there.";
}

/// What follows a limit: where the program was, or else what to look for.
std::string place_or(const Finding& finding, const std::string& guess) {
  if (!finding.diagnosis) return guess;
  if (finding.diagnosis->bearing == Diagnosis::Bearing::earlier) return "It first went wrong at {place}.";
  return finding.diagnosis->mistake == Mistake::in_loop ? "It was in the loop at {place}." : "It was at {place}.";
}

std::string on_a_crash(const Finding& finding, const std::string& manner) {
  if (!finding.diagnosis) return "{It} crashed {when} with " + manner;
  if (finding.diagnosis->bearing == Diagnosis::Bearing::earlier) return "{It} crashed {when}. " + place_or(finding, "");
  // The dialogue above the message shows when, but a call is named nowhere else.
  const std::string opening = finding.call.empty() ? "{It} crashed at {place}" : "{It} crashed {when}, at {place}";
  return opening + (finding.diagnosis->mistake == Mistake::unknown ? ", with " + manner : ".");
}

std::string on_a_memory_error(const Diagnosis& diagnosis) {
  return std::string(diagnosis.mistake == Mistake::leak ? "{It} leaked memory" : "{It} misused memory") +
         (diagnosis.place.line == 0 ? "." : " at {place}.");
}

}  // namespace

/// Nothing that a user wrote may be joined into it, since `word` would read braces there.
std::string sentence_for(FindingKind kind, const Finding& finding) {
  switch (kind) {
    case FindingKind::nothing:
      return "Viva reached no verdict.";
    case FindingKind::passed:
      return finding.transcript.is_a_players_game() ? "{actual}" : "";
    case FindingKind::our_fault:
      return "Not graded, through no fault of the program: {actual}";
    case FindingKind::no_submission:
      return "Nothing was handed in.";
    case FindingKind::not_opened:
      return "The submission was not opened. {actual}";
    case FindingKind::missing_file:
      return "The file {expected} is missing. {holdings}";
    case FindingKind::only_partners_file:
      return "The submission holds {actual} but no {expected}. It may share a partner's mark.";
    case FindingKind::several_files:
      return "More than one file could be {expected}: {names}.";
    case FindingKind::program_unclear:
      return "The submission has no {expected}, but it holds {names}. Is that the program to be marked?";
    case FindingKind::no_program:
      return "No program in {expected} was found. {holdings}";
    case FindingKind::code_in_another_form:
      return "{actual} seems to hold code, but not in a form that Viva can run.";
    case FindingKind::several_programs:
      return "The submission holds more than one program: {names}. Which one is to be marked?";
    case FindingKind::build_failed:
      return "{It} does not build.";
    case FindingKind::build_stopped:
      return "{It} does not build: the build " + excess_of_a_build(finding.cause) + " and was stopped.";
    case FindingKind::build_lacks_tool:
      return "The build failed for a tool that is missing or broken on this machine, so it may not be your fault.";
    case FindingKind::lacks_package:
      return "{It} does not build here, because it needs {actual}, which this machine does not have.";
    case FindingKind::other_version:
      return "{It} does not build here. It seems to be written for {actual}, which this machine does not have.";
    case FindingKind::old_tool:
      return "{It} fails here, but this machine has only {actual}, so it may need a newer one.";
    case FindingKind::nothing_to_run:
      return "There is no {expected} to run.";
    case FindingKind::nothing_built:
      return finding.expected.empty() ? "There is no program to run after the build."
                                      : "There is no {expected} to run after the build.";
    case FindingKind::made_for_elsewhere:
      return "The program cannot run on this machine ({actual}). It may be made for another system.";
    case FindingKind::no_source:
      return "There is no source code that Viva can read, so a person must judge this.";
    case FindingKind::construct_missing:
      return "Your code must use {quoted}, and does not.";
    case FindingKind::construct_banned:
      return "Your code must not use '{expected}', but does in {actual}, line {count}.";
    case FindingKind::construct_unclear:
      return "Your code must not use '{expected}'. It has a function of its own with that name, in {actual}, so a "
             "person must decide.";
    case FindingKind::too_few_comments:
      return "Your code has " + counted(finding.count, "comment") +
             ". It should have at least {expected}. Code in a comment and an editor's header do not count.";
    case FindingKind::no_opening_comment:
      return "{It} does not open with a comment that names its authors.";
    case FindingKind::no_authors:
      return "The opening comment names no authors. Add a line such as 'Authors: …'.";
    case FindingKind::authors_unclear:
      return "Viva cannot tell whether the opening comment names the authors. A line such as 'Authors: …' settles it.";
    case FindingKind::no_such_function:
      return "Your code must have a recursive function named {expected}, and has none of that name.{near}";
    case FindingKind::not_recursive:
      return "The function {expected} must be recursive, but it never calls itself.";
    case FindingKind::recursion_unclear:
      return "The function {expected} must be recursive, and Viva cannot tell whether it is.";
    case FindingKind::function_missing:
      return "{It} has no function named {expected}, which the lab calls as {call}.{near}";
    case FindingKind::function_unfit:
      return "{It} cannot be used as {call} uses it. Check the names, the parameters and their types.";
    case FindingKind::function_borrowed:
      return "{call} gives the right value, but the function may be a library's and not part of {it}.";
    case FindingKind::top_level_in_the_way:
      if (finding.statement.empty())
        return "Viva could not get to {call} without running the rest of {it}. Put that into a main function.";
      return (finding.cause == FindingKind::assertion_failed ? "It failed." : sentence_for(finding.cause, finding)) +
             " But that may rest on the statement at {statement}, which seems to belong to the main program. Viva "
             "cannot run that as usual.";
    case FindingKind::wrong_value:
      return on_a_value(finding);
    case FindingKind::order_unclear:
      return "{call} gave the right items in a set, which has no order. Viva cannot tell whether they must come as "
             "{expected}.";
    case FindingKind::nothing_raised:
      return std::string("{call} returned {actual}. It should raise ") +
             (finding.names.empty() ? "an exception." : "{any}.");
    case FindingKind::wrong_exception:
      return std::string("{call} raised {actual}. It should raise ") +
             (finding.names.empty() ? "an exception." : "{any}.");
    case FindingKind::cannot_raise:
      return "{call} should raise an exception, and the language of {it} has none.";
    case FindingKind::tests_tampered_with:
      return "A test that must fail did not, or the tests' report was changed. {It} seems to interfere with the tests.";
    case FindingKind::value_printed:
      return "{call} printed {expected} and returned nothing. It should return that value.";
    case FindingKind::value_unreadable:
      return finding.count > 0 ? "Viva cannot write as text what argument {count} holds after {call}."
                               : "{call} returned something that Viva cannot write as text.";
    case FindingKind::never_returned:
      return "{It} ended {when}, before that had finished.";
    case FindingKind::asked_for_input:
      return "{It} waited for input {when}. Nothing is typed there.";
    case FindingKind::assertion_failed:
      return "";
    case FindingKind::tests_not_made:
      return "{call} failed while it made its tests, so Viva does not know how many of them are lost." +
             (finding.cause != FindingKind::nothing ? " " + sentence_for(finding.cause, finding) : "");
    case FindingKind::test_skipped:
      return "The test was skipped.";
    case FindingKind::tests_failed:
      return "{It} fails " + std::to_string(finding.names.size()) + " of " + counted(finding.count, "test") + ".";
    case FindingKind::tests_undecided:
      return "Viva cannot decide " + std::to_string(finding.names.size()) + " of " + counted(finding.count, "test") +
             ".";
    case FindingKind::too_slow:
      return "{It} is too slow. It was still computing {when}, and was stopped at {expected} of processor time. It may "
             "take {count} times as long as the model solution." +
             (finding.diagnosis ? std::string(" It was at {place}.") : "");
    case FindingKind::out_of_cpu:
      return "{It} kept computing {when} and was stopped at {expected} of processor time. " +
             place_or(finding, "Look for a loop that never ends.");
    case FindingKind::stood_still:
      return "{It} stood still for {expected} {when}, neither asking for input nor ending. " +
             place_or(finding, "It is asleep, or waiting for something else.");
    case FindingKind::out_of_memory:
      return "{It} ran out of memory {when}; the limit is {expected}. " +
             place_or(finding, "Look for a huge array, or a list that grows for ever.");
    case FindingKind::too_much_output:
      return "{It} kept printing {when} and was stopped at {expected} of output. " +
             place_or(finding, "Look for a loop that prints but never reads or ends.");
    case FindingKind::too_much_in_files:
      return "{It} wrote too much to files {when}; the limit is {expected}, in a few thousand files.";
    case FindingKind::too_many_processes:
      return "{It} started more than {expected} processes {when}.";
    case FindingKind::too_many_threads:
      return "{It} started more than {expected} threads {when}.";
    case FindingKind::died_of_signal:
      return on_a_crash(finding, explain_signal(static_cast<int>(finding.count)) + ".");
    case FindingKind::uncaught_error:
      return on_a_crash(finding, "an error that it did not catch: {actual}");
    case FindingKind::trace_unclear:
      return "{It} ended with status {expected} after a traceback, which it may have printed on purpose: {actual}";
    case FindingKind::lacks_something:
      return "The program seems to need something that this machine does not have: {actual}";
    case FindingKind::still_waiting:
      return "{It} should have ended {when}, but it was waiting for more input.";
    case FindingKind::still_asking_the_same:
      return "{It} should have ended {when}, but it was waiting for more input. It asked the same question again.";
    case FindingKind::ended_early:
      return finding.transcript.turns.size() > 1 ? "{It} stopped early, {when}. It should have asked for more input."
                                                 : "{It} stopped early, {when}. It should have asked for input.";
    case FindingKind::wrong_status:
      return "{It} ended with exit status {actual}. It should have been {expected}.";
    case FindingKind::no_error_status:
      return "{It} ended with exit status 0, which means success. It should have ended with an error status, such as "
             "1.";
    case FindingKind::no_way_out:
      return "The task is over, but Viva found no answer that ends the program.";
    case FindingKind::memory_error:
      return on_a_memory_error(finding.diagnosis.value_or(Diagnosis{}));
    case FindingKind::memory_unchecked:
      return "{Its} output is right, but it ran differently under the tools that check its memory, so Viva cannot tell "
             "whether that is clean.";
    case FindingKind::no_source_for_memory:
      return "{Its} output is right, but Viva did not build it, and so cannot check its memory.";
    case FindingKind::task_too_short:
      return "{It} stopped early, {when}. It should have gone on for at least " + counted(finding.count, "input") +
             " more.";
    case FindingKind::task_too_long:
      return "It should have been over here, but {it} went on asking.";
    case FindingKind::task_never_ends:
      return "{It} was still asking after " + counted(finding.count, "input") + " of {input}.";
    case FindingKind::unknown_question:
      return "It should have been over here. The program asks a question that Viva does not know, which may be "
             "harmless.";
    case FindingKind::wrong_reply:
      return "{Its} output {when} is not what was expected. {difference}";
    case FindingKind::letters_unclear:
      return "{Its} output differs only in letters outside ASCII, and its source is not UTF-8, so Viva may have "
             "misread them. Save the source as UTF-8.";
    case FindingKind::last_line_unclear:
      return "{It} prints one line more than expected, and then waits for a key. Viva cannot tell whether that line "
             "only asks for the key.";
    case FindingKind::line_held_back:
      return "{It} waited for input before it showed this line, and showed it only afterwards. Print it before "
             "reading; if you do, it is held back in a buffer, so flush the output.";
    case FindingKind::line_not_shown:
      return "{It} waited for input {when} without showing an expected line. If it does print that line, flush the "
             "output before reading.";
    case FindingKind::file_not_written:
      return finding.names.empty() ? "{It} should have written the file {expected}. It wrote none."
                                   : "{It} should have written the file {expected}. It wrote {names}.";
    case FindingKind::wrong_file:
      return "The file {expected} is not what was expected. {difference}";
    case FindingKind::wrong_bytes:
      return "The file {expected} is not what was expected. " + on_a_byte(finding);
    case FindingKind::number_missing:
      return "{Its} reply here should show the number {expected}, and does not.";
    case FindingKind::number_unclear:
      return "{Its} reply here should show the number {expected}. Viva cannot tell whether it does, because of what "
             "stands right before the digits.";
    case FindingKind::wrong_number:
      return "{It} shows {actual} here. It should be {expected}.";
    case FindingKind::wrong_last_number:
      return "The last number that {it} shows here is {actual}. It should be {expected}.";
    case FindingKind::number_in_the_question:
      return "The last number here should be {expected}. {It} shows {actual} after that, but perhaps only as part of "
             "its next question.";
    case FindingKind::numbers_missing:
      return "{Its} reply here should show " + missing_numbers(finding.names, finding.count);
    case FindingKind::not_said:
      return "{Its} reply here should say {quoted}, and does not.";
    case FindingKind::said_forbidden:
      return "{Its} reply here says '{expected}', and must not.";
    case FindingKind::may_say_forbidden:
      return "{Its} reply here must not show the number {expected}. Viva cannot tell whether it does, because of what "
             "stands next to the digits.";
    case FindingKind::says_nothing:
      return "{Its} reply here says nothing of how it came out. It should mean: {expected}.";
    case FindingKind::wrong_meaning:
      return "What {it} says here means: {actual}. It should mean: {expected}.";
    case FindingKind::nobody_named:
      return "This reply says '{actual}', but Viva cannot tell of whom. It should mean: {expected}.";
    case FindingKind::no_meaning:
      return finding.names.empty() ? "Viva finds no meaning in this reply. It should mean: {expected}."
                                   : "Viva finds no meaning in this reply. It should mean: {expected}. The lab does "
                                     "not know {quoted}. A word that tells the outcome belongs under 'what' in its "
                                     "'vocabulary', and any other under 'filler'.";
    case FindingKind::two_meanings:
      return "This reply seems to say both {names}. It should mean: {expected}.";
    case FindingKind::toss_hides_who_began:
      return "This reply means: {actual}. It should mean: {expected}. But it does under another seed, and the "
             "questions do not show who began.";
    case FindingKind::unsure_meaning:
      return "This reply may mean: {actual}. It should mean: {expected}.";
    case FindingKind::wrong_turn:
      return "{It} asks {actual} here. It is the turn of {expected}.";
    case FindingKind::turn_not_said:
      return "{It} does not say here that it is the turn of {expected}.";
    case FindingKind::other_begins:
      return "The turns alternate, but {actual} begins, not {expected}.";
    case FindingKind::turns_not_shown:
      return "The replies do not show whose turn it is, so a person must decide whether they alternate.";
    case FindingKind::too_few_turns:
      return "There were too few replies to tell whether they take turns.";
    case FindingKind::wrong_lines:
      return "{Its} lines are not the expected ones, which may come in any order. {difference}";
    case FindingKind::lines_unclear:
      return "So many lines are nearly alike that Viva cannot tell whether they are the expected ones in some order.";
    case FindingKind::text_missing:
      return "{Its} output should contain '{expected}', and does not.";
    case FindingKind::wrong_ending:
      return "{Its} output should end with '{expected}', and does not.";
    case FindingKind::wrong_numbers:
      return std::string("The numbers in the output should be {expected}. ") +
             (finding.actual.empty() ? "{It} printed none." : "{It} printed {actual}.");
    case FindingKind::wrong_last_numbers:
      return std::string("The last numbers in the output should be {expected}. ") +
             (finding.actual.empty() ? "{It} printed none." : "They are {actual}.");
    case FindingKind::wrong_token:
      if (finding.actual.empty()) return "{Its} output ends too soon. Item {count} should be {expected}.";
      return std::string("Item {count} of the output is {actual}. ") +
             (finding.expected.empty() ? "There should be no more." : "It should be {expected}.");
    case FindingKind::wrong_form:
      return "{Its} output does not have the form that this case asks for.";
    case FindingKind::player_failed_it:
      return finding.actual.empty() ? "The lab's player found a fault in this game." : "{actual}";
    case FindingKind::player_is_unsure:
      return finding.actual.empty() ? "The lab's player could not judge this game." : "{actual}";
    case FindingKind::player_broke_down:
      return "Not graded, through no fault of the program: the lab's player crashed or was stopped at a limit. "
             "'viva verify' and the class page show staff the cause.";
    case FindingKind::player_wrote_nonsense:
      return "Not graded, through no fault of the program: the lab's player gave an answer that Viva cannot follow. "
             "'viva verify' and the class page show staff the cause.";
    case FindingKind::player_gave_no_verdict:
      return "Not graded, through no fault of the program: the lab's player gave no verdict. 'viva verify' and the "
             "class page show staff the cause.";
    case FindingKind::never_asks:
      return "{It} never asks for {expected}. It starts the task without it.";
    case FindingKind::refused_good_input:
      return "{It} did not take {input}. It should have accepted it.";
    case FindingKind::accepted_bad_input:
      return "{It} accepted {input}. It should have asked again.";
    case FindingKind::bad_input_had_effect:
      return "Typing {input} changed what {it} did next. It should have asked again and changed nothing.";
    case FindingKind::stopped_at_bad_input:
      return "{It} stopped after {input} was typed. It should have asked again.";
    case FindingKind::moved_on_after_refusal:
      return "{It} did not take {input}, but it moved on. It should have asked the same question again.";
    case FindingKind::changed_after_refusal:
      return "{It} did not take {input}, but then it did not go on as it does when {input} is never typed.";
    case FindingKind::seemed_to_refuse:
      return "{It} seemed to refuse {input}, but then it did not go on as it does when {input} is never typed.";
    case FindingKind::turn_lost:
      return "After it refused {input}, {it} asked {actual}. It should have asked {expected} again.";
    case FindingKind::chance_decides:
      return "The task lasts longer or shorter with {input} than without. But its length also turns on chance, so Viva "
             "cannot tell whether {input} was refused.";
    case FindingKind::unreadable_change:
      return "The program says something else after the refused input, and Viva cannot tell whether that matters.";
    case FindingKind::refuses_none:
      return "This could not be tried, because {it} does not ask again after {inputs}.";
    case FindingKind::clean_run_fails:
      return "This could not be tried, because the program fails without any bad input. " +
             sentence_for(finding.cause, finding);
    case FindingKind::never_gets_through:
      return "Nothing could be tried, because the program does not get through a clean run. " +
             sentence_for(finding.cause, finding);
    case FindingKind::out_of_reach:
      return "{It} never asks for {expected}, and Viva could not bring it to {input}, where this case starts.";
    case FindingKind::start_not_shown:
      return "This reply means: {actual}. It should mean: {expected}. But {it} does not show in digits where the task "
             "stands, so Viva may have counted one move too few.";
    case FindingKind::crashes_by_chance:
      return "This happens only with some random numbers. " + sentence_for(finding.cause, finding);
    case FindingKind::draws_otherwise:
      return "This case expects the model solution's random numbers, and {it} may only draw its own in another way. " +
             sentence_for(finding.cause, finding);
    case FindingKind::unproven_way_in:
      return "Viva is not sure that its answers led into the task, so this is no proof. " +
             sentence_for(finding.cause, finding);
    case FindingKind::place_lost:
      return "Viva lost its place here. It has no answer to this question, which does not seem to be part of the "
             "task, so what follows proves nothing.";
    case FindingKind::no_way_in:
      if (finding.cause != FindingKind::nothing)
        return "Viva could not get this program through a clean run of the task. " +
               sentence_for(finding.cause, finding);
      return "Viva could not get this program through a clean run of the task. It may ask something that the lab has "
             "no answer for, or be at fault in the very thing that the lab's warm-up looks for.";
    case FindingKind::unsteady:
      return "This program is not repeatable: it plays the same inputs differently from run to run, so one run proves "
             "nothing here.";
    case FindingKind::denied:
      return "{It} did not pass, but that may be because this machine refused it something or lacks it: {names}.";
    case FindingKind::control_disagrees:
      return "{It} did not pass under Viva's own clock and typing. With real ones it did so only now and then, so the "
             "fault may be Viva's.";
    case FindingKind::control_unfinished:
      return "{It} did not pass under Viva's own clock, typing and limit for each reply. Without them it acts "
             "differently, but takes too long to be marked, so the fault may be Viva's.";
    case FindingKind::need_failed:
      return "This cannot be tried until '{expected}' passes.";
    case FindingKind::need_in_review:
    case FindingKind::need_not_graded:
      return "This waits on '{expected}', which is not decided.";
  }
  return "";
}

}  // namespace viva
