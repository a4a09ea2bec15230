#include <unistd.h>

#include <iostream>

#include "base/text/control_codes.hpp"
#include "commands/cli/commands.hpp"
#include "commands/cli/console.hpp"
#include "marking/grading/grader.hpp"
#include "marking/judge/judge.hpp"
#include "marking/wording/wording.hpp"
#include "reading/intake/lab_finder.hpp"
#include "reporting/terminal/feedback.hpp"
#include "running/dialogue/play.hpp"
#include "running/dialogue/sandbox_runner.hpp"

namespace viva {
namespace {

/// One run at the user's terminal. Control codes that the program prints are dropped or spelled out, as in reports.
class Session {
 public:
  Session(const Program& program, Sandbox& sandbox) : runner_(program, sandbox) {}

  void repeat(const Transcript& dialogue) {
    transcript_ = {.run = dialogue.run};
    take({}, runner_.start(dialogue.run));
    for (std::size_t turn = 1; turn < dialogue.turns.size() && is_asking(); ++turn) {
      const Turn& typed = dialogue.turns[turn];
      type(typed.kind == Turn::Kind::line ? std::optional(typed.input) : std::nullopt, true);
    }
  }

  /// Types the user's lines, and then the end of input. That end is held back after a case if stdin is no terminal and
  /// gave no line: a script that runs `play --case` wants to see only the case.
  void hand_over(bool after_a_case) {
    const bool at_a_terminal = ::isatty(STDIN_FILENO) != 0;
    bool passes_on_the_end = at_a_terminal || !after_a_case;
    for (std::string line; is_asking() && std::getline(std::cin, line); passes_on_the_end = true) {
      if (line.ends_with('\r')) line.pop_back();
      type(line, !at_a_terminal);
    }
    if (is_asking() && passes_on_the_end) type(std::nullopt, true);
  }

  /// `call` is the call or test that a driver ran, or "".
  std::string how_it_ended(const std::string& call) {
    runner_.stop();
    if (!at_line_start_) print("\n");
    if (is_asking()) return "the program was still asking, and was stopped.";
    if (auto mishap = judge_mishap(transcript_)) {
      mishap->transcript = transcript_;
      mishap->call = call;
      return word(*mishap);
    }
    return "the program ended with exit status " + std::to_string(std::get<Exited>(transcript_.ending).status) + ".";
  }

 private:
  bool is_asking() const { return is_waiting(transcript_.ending); }

  void type(const std::optional<std::string>& line, bool echoes) {
    if (echoes) print(stdout_style().bold(line ? visible(*line) : "⟨Ctrl-D⟩") + "\n");
    at_line_start_ = true;
    take({.kind = line ? Turn::Kind::line : Turn::Kind::end_of_input, .input = line.value_or("")}, runner_.type(line));
  }

  void take(Turn turn, Progress progress) {
    const std::string shown = printable_output(progress.output);
    print(shown);
    std::cerr << visible(without_screen_codes(progress.errors));
    if (!shown.empty()) at_line_start_ = shown.ends_with('\n');
    add_turn(transcript_, std::move(turn), std::move(progress));
  }

  SandboxRunner runner_;
  Transcript transcript_;
  bool at_line_start_ = true;
};

}  // namespace

ExitStatus run_play(const PlayCommandOptions& options, const Installation& installation) {
  Work work = find_work(options.lab, options.submission, installation.shipped_labs);
  if (!work.note.empty()) tell("note: " + work.note);
  RunSettings settings = work.lab.usual_run;
  if (options.only_case.empty()) {
    work.lab.cases = {{.heading = {.name = "builds"}, .kind = Builds{}, .needs = {.only_a_build = true}}};
  } else {
    if (!options.all) keep_visible_cases(work.lab, std::chrono::system_clock::now());
    keep_named_case(work.lab, options.only_case);
    const Case& named = work.lab.cases.back();
    if (named.run() == nullptr)
      throw FileError(work.lab.file, named.line, "this case does not run the program, so there is nothing to play.");
  }

  // Which inputs a case types can turn on the replies, so it is checked first.
  Grader grader(std::move(work.lab), {installation.shipped_labs});
  mention_confinement(grader.protections());
  std::optional<Program> program;
  const Result result =
      grader.check(work.submission, {.on_examined = [&](const Program& examined) { program = examined; }});
  const CaseResult& checked = result.submissions.front().cases.back();
  const Verdict& verdict = checked.verdict;
  if (!program || verdict.outcome == Outcome::error) {
    print(explanation(checked, stdout_style()));
    return verdict.outcome == Outcome::error ? our_fault : verdict.outcome == Outcome::review ? to_review : some_failed;
  }

  if (!options.only_case.empty()) settings = grader.lab().cases.back().run_behind(verdict.transcript);
  // A whole stdin comes from the case's settings, since the verdict keeps only the ends of a long one.
  const bool has_inputs = !verdict.transcript.turns.empty() && !settings.input;
  if (!options.only_case.empty() && !has_inputs && !settings.input)
    tell("note: this case has no one dialogue to repeat, so the program only starts as it does there. " +
         verdict.message);
  Session session(*program, grader.sandbox());
  const std::size_t last_turn = verdict.is_pass() ? verdict.transcript.turns.size() - 1 : verdict.turn;
  session.repeat(has_inputs ? run_up_to(verdict.transcript, last_turn) : Transcript{.run = settings});
  session.hand_over(!options.only_case.empty());
  tell(session.how_it_ended(verdict.call));
  return all_passed;
}

}  // namespace viva
