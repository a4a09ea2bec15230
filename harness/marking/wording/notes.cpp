#include <fmt/format.h>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "marking/wording/wording.hpp"

namespace viva {
namespace {

/// A template for `word`. Nothing that a user wrote may be joined into it, since braces there would be read.
std::string template_for(const Note& note) {
  switch (note.kind) {
    case Note::handed_in_twice:
      return "{name} was handed in more than once; the later one counts.";
    case Note::earlier_attempts:
      return "It was handed in more than once; only the latest attempt counts.";
    case Note::late_in_canvas:
      return "Canvas marks it as late.";
    case Note::name_restored:
      return "{name} was renamed to {other}, as it was before {all} numbered it.";
    case Note::archive_unpacked:
      return "{name} was unpacked.";
    case Note::clutter:
      return "{name} was left out, as something that a tool put there.";
    case Note::not_an_ordinary_file:
      return "{name} was left out: it is not an ordinary file of the submission.";
    case Note::too_many_packages:
      return "node_modules holds too many files, and was left out. Hand in only the packages that the program uses.";
    case Note::python_environment:
      return "The Python environment" + std::string(note.name.empty() ? "" : " in {name}") +
             " was left out. Do not hand it in.";
    case Note::nothing_picked:
      return "This lab takes only {all} from a submission, and there is none of that.";
    case Note::loose_files_picked:
      return "There is no {any}, so the files outside any folder were taken.";
    case Note::taken_out_of_folder:
      return "The files were taken out of {name}.";
    case Note::renamed:
      return "{name} was renamed to {other}.";
    case Note::taken_for_another_name:
      return "{name} was taken for {other}. Give it that name.";
    case Note::taken_for_another_path:
      return "{name} was taken for {other}.";
    case Note::converted_from_utf16:
      return "{name} was converted from UTF-16.";
    case Note::byte_order_mark:
      return "{name} began with a byte order mark, which was removed.";
    case Note::read_as_windows_1252:
      return "{name} is not UTF-8, and was read as Windows-1252.";
    case Note::copy_left_out:
      return "{name} is a copy of {other}, and was left out. Hand in only one.";
    case Note::path_respelt:
      return "The path \"{name}\" was taken for {other}. Write it so: here, letter case counts and folders end in '/'.";
    case Note::windows_commands:
      return "Commands that only Windows has ({joined}) were passed over. Leave them out.";
    case Note::strays_left_out:
      return "The program builds only without {some}, so that was left out. Do not hand it in.";
    case Note::built_by_its_own_rules:
      return "The program does not build in the usual way, so your {name} was used.";
    case Note::main_not_run:
      return "The lab's driver starts the program, so the main in {name} was not run.";
    case Note::void_main:
      return "'void main' is not standard, so it was taken to return 0. Write 'int main'.";
    case Note::include_respelt:
      return "The include of {name} was read as {other}. Write it so: here, letter case counts and folders end in '/'.";
    case Note::word_of_c23:
      return "{name} is built into C only from C23 on, which this compiler lacks, so it was supplied.";
    case Note::nonstandard_name:
      return "{name} exists only with some compilers, so a stand-in was used. Use standard functions.";
    case Note::include_added:
      return "{name} needs <{other}>, which only some compilers bring in unasked, so it was added. Write #include "
             "<{other}>.";
    case Note::variable_shared:
      return "Several files define the variable {name}, so they were made to share it. Declare it extern in the "
             "header, and define it in one source file.";
    case Note::windows_header:
      return "{name} does not exist on this system, so a stand-in was used. Do without it if you can.";
    case Note::windows_module:
      return "{name} exists only on Windows, so a stand-in was used. Do without it if you can.";
    case Note::import_respelt:
      return "The import of {name} differs from {other} only in letter case, which counts here. Give them one "
             "spelling.";
    case Note::started_as_a_module:
      return "The program is part of a package, so it was started with: python3 -m {name}";
    case Note::named_after_its_class:
      return "{name} was compiled as {other}, the name that Java requires.";
    case Note::resources_sought:
      return "Resources are looked for in every folder of the submission. Keep them beside the sources.";
    case Note::program_chosen:
      return "{name} was marked, and not {some}, because it does the task. Hand in one program only.";
    case Note::failed_probe:
      return "Viva's own {other} did not work with {name}, so programs get the machine's random numbers, clock and "
             "sleeps.";
    case Note::escaped_chance:
      return "Viva cannot supply random numbers or the time to this program. It is linked statically or for another "
             "system, or this machine or its tools do not allow it. A failure counts only if it repeats.";
    case Note::crashes_by_chance:
      return "The program crashes with some random numbers, and was marked with others.";
    case Note::asides_answered:
      return "Questions that are not part of the task were answered with {answers}.";
    case Note::held_window:
      return "The program waits for a key when it has finished, so Viva pressed Enter. That costs nothing here, but "
             "remove that last read and its prompt: a terminal stays open without them.";
    case Note::passed_in_a_control:
      return "The program passed only when it was run as a person would run it, with a clock that runs, real pauses "
             "and typing that takes time. That costs nothing.";
    case Note::runtime_warning:
      return "This warning was not counted as output, but you should mend its cause: {quotation}";
  }
  return "";
}

std::string answers_in_words(const AsideAnswers& answers) {
  std::vector<std::string> typed;
  for (const auto& [input, before] : answers.before) {
    for (const auto& answer : before) typed.push_back(input_name(answer) + " before input " + std::to_string(input));
  }
  for (const auto& answer : answers.quit) typed.push_back(input_name(answer) + " to quit");
  return listed(typed);
}

}  // namespace

std::string word(const Note& note) {
  using fmt::arg;
  return fmt::format(fmt::runtime(template_for(note)), arg("name", visible_line(note.name)),
                     arg("other", visible_line(note.other)), arg("quotation", visible_line(note.name, 300)),
                     arg("all", listed(note.names)), arg("any", listed(note.names, "or")),
                     arg("joined", join(note.names, ", ")), arg("some", some_of(note.names)),
                     arg("answers", answers_in_words(note.answers)));
}

std::vector<std::string> word(const Notes& notes) {
  std::vector<std::string> sentences;
  for (const Note& each : notes) sentences.push_back(word(each));
  return sentences;
}

}  // namespace viva
