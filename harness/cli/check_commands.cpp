#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "grading/case_selection.hpp"
#include "grading/grader.hpp"
#include "grading/result_json.hpp"
#include "lab/lab_reader.hpp"
#include "report/feedback.hpp"
#include "report/machine_report.hpp"

namespace viva {
namespace {

ExitStatus status_of(SubmissionResult submission) {
  if (submission.count(Outcome::error) > 0) return our_fault;
  std::erase_if(submission.cases, [](const CaseResult& result) { return result.heading.extra_credit; });
  if (submission.count(Outcome::fail) + submission.count(Outcome::blocked) > 0) return some_failed;
  return submission.count(Outcome::review) > 0 ? to_review : all_passed;
}

}  // namespace

void mention_guessing(const Protections& protections) {
  if (!protections.sees_waits)
    tell("note: waits for input cannot be seen here, so a quiet period stands in. See 'viva doctor'.");
}

ExitStatus run_check(const CheckOptions& options, const Installation& installation) {
  const bool for_staff = options.format == "json";
  Lab lab = load_lab(find_lab(options.lab, installation.shipped_labs));
  if (!for_staff) keep_visible_cases(lab, std::chrono::system_clock::now());
  if (!options.only_case.empty()) keep_named_case(lab, options.only_case);
  if (!fs::exists(options.submission)) throw FileError(options.submission, 0, "there is no such file or folder.");

  Grader grader(std::move(lab), {installation.shipped_labs});
  if (const std::string cause = why_unconfined(grader.protections()); !cause.empty()) {
    tell("note: the program runs unconfined. " + cause + " Check only programs that you trust.");
  }
  mention_guessing(grader.protections());
  Result result = grader.check(options.submission);
  result.viva_version = installation.version;
  print(for_staff ? result_to_json(result)
                  : feedback_text(result.lab_title, result.submissions.front(), stdout_style()));
  return status_of(result.submissions.front());
}

ExitStatus run_doctor() {
  Sandbox sandbox;
  Tools tools;
  std::vector<Finding> toolchains;
  for (const Language language : all_languages) {
    try {
      toolchains.push_back({true, title_of(language), tools.for_language(language, sandbox).description()});
    } catch (const MissingTool& missing) {
      toolchains.push_back({false, title_of(language), "T" + std::string(missing.what()).substr(1)});
    }
  }
  print(machine_report(sandbox.protections(), toolchains, stdout_style()));
  return all_passed;
}

}  // namespace viva
