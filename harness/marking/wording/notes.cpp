#include "marking/wording/notes.hpp"

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "marking/wording/findings.hpp"

namespace viva {

std::string note_on_asides(const AsideAnswers& answers) {
  std::vector<std::string> typed;
  for (const auto& [input, before] : answers.before) {
    for (const auto& answer : before) typed.push_back(input_name(answer) + " before input " + std::to_string(input));
  }
  for (const auto& answer : answers.quit) typed.push_back(input_name(answer) + " to quit");
  return typed.empty() ? "" : "Questions that are not part of the task were answered with " + listed(typed) + ".";
}

std::string note_on_a_held_window() {
  return "The program waits for a key when it has finished, so Viva pressed Enter. That costs nothing here, but remove "
         "that last read and its prompt: a terminal stays open without them.";
}

std::string note_on_escaped_chance() {
  return "Viva cannot supply random numbers or the time to this program. It is linked statically or for another "
         "system, or this machine or its tools do not allow it. A failure counts only if it repeats.";
}

std::string note_on_a_control() {
  return "The program passed only when it was run as a person would run it, with a clock that runs, real pauses and "
         "typing that takes time. That costs nothing.";
}

std::string note_on_a_failed_probe(const std::string& tool, const std::string& part) {
  return "Viva's own " + part + " did not work with " + visible_line(tool) +
         ", so programs get the machine's random numbers, clock and sleeps.";
}

std::string advice_on_warning(const std::string& warning) {
  return "This warning was not counted as output, but you should mend its cause: " + visible_line(warning, 300);
}

std::string note_on_choice(const std::string& chosen, const std::vector<std::string>& others) {
  return visible_line(chosen) + " was marked, and not " + some_of(others) +
         ", because it does the task. Hand in one program only.";
}

}  // namespace viva
