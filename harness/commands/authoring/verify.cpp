#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>
#include <span>
#include <utility>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "commands/authoring/authoring.hpp"
#include "commands/authoring/pack.hpp"
#include "marking/examine/calibrate.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/grading/grader.hpp"
#include "marking/prepare/prepare.hpp"
#include "reporting/terminal/feedback.hpp"
#include "running/dialogue/sandbox_runner.hpp"

namespace viva {
namespace {

constexpr std::size_t reference_runs = 3;

/// A path that ends in a slash stands for each entry of that folder.
std::vector<ClassEntry> faulty_solutions(const Lab& lab) {
  std::vector<ClassEntry> entries;
  for (const auto& path : lab.faulty) {
    if (!fs::exists(path))
      throw FileError(lab.file, lab.faulty_line, "the faulty solution '" + path + "' does not exist.");
    for (auto& entry : path.ends_with('/') ? list_class(path, {}) : std::vector{entry_at(path)})
      entries.push_back(std::move(entry));
  }
  return entries;
}

bool is_caught(const SubmissionResult& faulty) {
  return faulty.count(Outcome::fail) + faulty.count(Outcome::blocked) > 0;
}

std::string catch_table(const Lab& lab, std::span<const SubmissionResult> faulty, const Style& style) {
  std::size_t width = 0;
  for (const Case& each : lab.cases) width = std::max(width, display_width(visible_line(each.heading.name)));
  std::string text = padding("", width);
  for (std::size_t column = 1; column <= faulty.size(); ++column) text += fmt::format("{:3}", column);
  text += "\n";
  for (std::size_t row = 0; row < lab.cases.size(); ++row) {
    const std::string name = visible_line(lab.cases[row].heading.name);
    text += name + padding(name, width);
    // In the order of Outcome.
    const std::array marks{style.faint("·"), style.bad("✗"), style.bad("–"), style.doubtful("?"), style.doubtful("!")};
    for (const auto& each : faulty) text += "  " + marks.at(static_cast<std::size_t>(each.cases[row].verdict.outcome));
    text += "\n";
  }
  text += style.faint("✗ catches it   – blocked   ? needs review   ! error   · passes") + "\n\n";
  for (std::size_t i = 0; i < faulty.size(); ++i) {
    text += fmt::format("{:3}  {} ({}){}\n", i + 1, visible_line(faulty[i].id),
                        faulty[i].complete() ? fraction(faulty[i].score(), faulty[i].max_score()) : "mark still open",
                        is_caught(faulty[i]) ? "" : style.bad("  NOT CAUGHT"));
  }
  return text + "\n";
}

/// What went wrong in the lab's own programs, which feedback does not tell. Each cause stands once.
std::string causes_for_staff(const Result& result) {
  std::set<std::string> told;
  std::string text;
  for (const SubmissionResult& submission : result.submissions) {
    for (const CaseResult& each : submission.cases) {
      const std::string& cause = each.verdict.for_staff;
      if (cause.empty() || !told.insert(cause).second) continue;
      text += fmt::format("In '{}', for {}:\n    {}\n\n", visible_line(each.heading.name), visible_line(submission.id),
                          replace_all(cause, "\n", "\n    "));
    }
  }
  return text;
}

/// The cases that pass for a program which ends at once, or for one which reads for ever, without a word.
std::vector<std::string> passed_in_silence(const PreparedLab& lab) {
  Sandbox sandbox(policy_for(lab, {}));
  Builder builder(lab.recipe);
  Program silent;
  // A driver runs the submission's files, so those are silenced by being emptied.
  if (!lab.recipe.case_commands.empty()) {
    silent = Reference(lab, builder, sandbox).program_for({});
    FileSet files = *silent.launch.files;
    for (const auto& [name, content] : own_sources(files, lab.recipe)) files[name].clear();
    silent.launch.files = std::make_shared<const FileSet>(std::move(files));
    silent.language = nullptr;
  }
  std::vector<std::string> names;
  for (const bool ends_at_once : {true, false}) {
    silent.launch.command = {"/bin/sh", "-c", ends_at_once ? "exit 0" : "while read -r line; do :; done", "sh",
                             "silent"};
    SandboxRunner runner(silent, sandbox);
    const Profile profile = calibrate(lab, {}, runner);
    for (const Case& each : lab.cases) {
      if (each.run() == nullptr || each.target().is_driven() || !each.prerequisites.empty()) continue;
      // A case's own command takes the place of either script, so one try is enough.
      if (!ends_at_once && !each.run()->command.empty()) continue;
      if (std::ranges::count(names, each.heading.name) == 0 && examine(each, profile, runner).is_pass())
        names.push_back(each.heading.name);
    }
  }
  return names;
}

std::string warnings_about(const PreparedLab& lab) {
  std::string text;
  for (const auto& name : passed_in_silence(lab))
    text += wrapped("warning: ", "a program that prints nothing passes '" + visible_line(name) + "'.");
  for (const Case& each : lab.cases) {
    if (!each.warning.empty())
      text += wrapped("warning: ", "'" + visible_line(each.heading.name) + "' " + each.warning);
  }
  if (const auto files = support_of_hidden_cases(lab, false); !files.empty()) {
    text += wrapped("warning: ", "only hidden cases name " + some_of(files) +
                                     ", but a program can print the lab's 'support' in any case. List such files under "
                                     "those cases' own 'support'.");
  }
  if (lab.faulty.empty())
    text += wrapped("note: ", "the lab lists no 'faulty' solutions, so nothing shows that it catches one.");
  return text.empty() ? "" : text + "\n";
}

}  // namespace

Verification verify_lab(const Lab& lab, const Style& style) {
  if (lab.reference.empty()) throw FileError(lab.file, 0, "verifying takes the lab's 'reference', and it has none.");
  std::vector<ClassEntry> entries(reference_runs, {{.id = "the reference"}, entry_at(lab.reference).read});
  for (auto& entry : faulty_solutions(lab)) entries.push_back(std::move(entry));
  // What picks a week's work out of a repository, and the instructor's own items, do not apply to these.
  Lab applied = lab;
  applied.submission.clear();
  applied.manual.clear();
  Grader grader(std::move(applied), {});
  const Result result = grader.grade(entries, {});

  const auto runs = std::span(result.submissions).first(reference_runs);
  const auto faulty = std::span(result.submissions).subspan(reference_runs);
  const auto passes = [](const SubmissionResult& run) { return run.count(Outcome::pass) == run.cases.size(); };
  const auto failed_run = std::ranges::find_if_not(runs, passes);
  const auto missed = static_cast<std::size_t>(std::ranges::count_if(faulty, std::not_fn(is_caught)));
  Verification verification{.holds = failed_run == runs.end() && missed == 0, .met_error = result.has_error()};
  std::string& report = verification.report;
  if (failed_run != runs.end()) {
    report += feedback_text(lab.title, *failed_run, style) + "\n";
    report += style.bad(std::ranges::any_of(runs, passes) ? "The reference passes in some runs only."
                                                          : "The reference does not pass every case.") +
              "\n\n";
  } else {
    report += fmt::format("The reference passes {}, in each of {} runs.\n\n",
                          lab.cases.size() == 1 ? "the one case" : "all " + counted(lab.cases.size(), "case"),
                          reference_runs);
  }
  if (!faulty.empty()) report += catch_table(lab, faulty, style);
  for (const auto& each : faulty) {
    if (const auto* error = each.first(Outcome::error))
      report += wrapped(visible_line(each.id) + ": ", error->verdict.message) + "\n";
  }
  report += causes_for_staff(result);
  if (!verification.met_error) report += warnings_about(grader.lab());
  report += verification.holds
                ? style.good("✓ The lab verifies.")
                : style.bad("✗ The lab does not verify" +
                            (missed > 0 ? ": " + counted(missed, "faulty solution") + " not caught." : "."));
  report += "\n";
  return verification;
}

}  // namespace viva
