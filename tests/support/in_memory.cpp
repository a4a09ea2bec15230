#include "support/in_memory.hpp"

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/examine/examination.hpp"
#include "marking/wording/wording.hpp"
#include "reading/lab/lab_reader.hpp"

namespace viva::test {

std::string Console::ask(const std::string& prompt) {
  print(prompt);
  if (read_ == inputs_.size()) end(Waiting{});
  return inputs_[read_++];
}

int Console::ask_number(const std::string& prompt) {
  const std::string answer = ask(prompt);
  const auto number = parse_number(answer);
  if (!number) throw_error("ValueError: invalid literal '" + answer + "'");
  return static_cast<int>(*number);
}

void Console::throw_error(const std::string& error) {
  say("Traceback (most recent call last):\n  File \"program.py\", line 1\n" + error);
  end(Exited{1});
}

Progress InMemoryRunner::start(const RunSettings& settings) {
  settings_ = settings;
  inputs_.clear();
  ++launches;
  if (disturbed_by != Disturbance::none)
    settings_.circumstances.seed = disturbed_by == Disturbance::addresses ? launches : seconds;
  return run();
}

Progress InMemoryRunner::type(const std::optional<std::string>& line) {
  inputs_.push_back(line.value_or("^D"));
  return run();
}

Progress InMemoryRunner::run() {
  Console console(settings_, inputs_);
  Ending ending = Exited{0};
  try {
    program_(console);
  } catch (const Ending& thrown) {
    ending = thrown;
  }
  return {.output = console.reply(),
          .ending = ending,
          .errors = console.errors,
          .spent = console.spent,
          .interference = console.interference};
}

PreparedLab lab_from(const std::string& yaml) { return {parse_lab("viva: 1\n" + yaml, "lab.yaml")}; }

std::vector<Verdict> verdicts_on(const PreparedLab& lab, Runner& runner) {
  Examination examination = examine_all(lab, {.program = &runner});
  for (const Case& each : lab.cases) apply_needs({&each}, examination);
  Findings& findings = examination.findings;
  std::vector<Verdict> verdicts;
  verdicts.reserve(lab.cases.size());
  for (const Case& each : lab.cases) verdicts.push_back(verdict_on(std::move(findings.at(each.heading.name))));
  return verdicts;
}

std::vector<Verdict> verdicts_on(const std::string& lab, const InMemoryProgram& program) {
  InMemoryRunner runner(program);
  return verdicts_on(lab_from(lab), runner);
}

Verdict verdict_on_case(const std::string& keys, const InMemoryProgram& program) {
  return verdicts_on("cases:\n- name: only\n  " + replace_all(trim(keys), "\n", "\n  ") + "\n", program).at(0);
}

}  // namespace viva::test
