#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>
#include <span>
#include <utility>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"
#include "commands/authoring/authoring.hpp"
#include "commands/authoring/lazy_programs.hpp"
#include "commands/authoring/pack.hpp"
#include "marking/grading/grader.hpp"
#include "marking/prepare/prepare.hpp"
#include "reporting/terminal/feedback.hpp"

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

std::string warnings_about(const PreparedLab& lab, const std::vector<LazyPass>& lazy_passes) {
  std::string text;
  for (const auto& [name, program, is_a_fault] : lazy_passes) {
    text += wrapped(is_a_fault ? "fault: " : "warning: ",
                    program.name + " passes '" + visible_line(name) + "'." + (is_a_fault ? " " + program.remedy : ""));
  }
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
  const auto lazy_passes = verification.met_error ? std::vector<LazyPass>{} : passes_of_lazy_programs(grader.lab());
  if (!verification.met_error) report += warnings_about(grader.lab(), lazy_passes);
  const auto gamed = static_cast<std::size_t>(std::ranges::count(lazy_passes, true, &LazyPass::is_a_fault));
  verification.holds &= gamed == 0;
  Words causes;
  if (missed > 0) causes.push_back(counted(missed, "faulty solution") + " not caught");
  if (gamed > 0) causes.push_back(counted(gamed, "case") + " passed by a lazy program");
  report += verification.holds
                ? style.good("✓ The lab verifies.")
                : style.bad("✗ The lab does not verify" + (causes.empty() ? "" : ": " + listed(causes)) + ".");
  report += "\n";
  return verification;
}

}  // namespace viva
