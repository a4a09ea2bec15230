#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "grading/case_selection.hpp"
#include "grading/grader.hpp"
#include "grading/result_folder.hpp"
#include "grading/result_json.hpp"
#include "lab/lab_reader.hpp"
#include "lab/marks_reader.hpp"
#include "report/class_summary.hpp"
#include "report/feedback.hpp"
#include "report/machine_report.hpp"

namespace viva {
namespace {

void mention_guessing(const Protections& protections) {
  if (!protections.sees_waits)
    tell("note: waits for input cannot be seen here, so a quiet period stands in. See 'viva doctor'.");
}

ExitStatus status_of(SubmissionResult submission) {
  if (submission.count(Outcome::error) > 0) return our_fault;
  std::erase_if(submission.cases, [](const CaseResult& result) { return result.heading.extra_credit; });
  if (submission.count(Outcome::fail) + submission.count(Outcome::blocked) > 0) return some_failed;
  return submission.count(Outcome::review) > 0 ? to_review : all_passed;
}

}  // namespace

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

ExitStatus run_grade(const GradeOptions& options, const Installation& installation) {
  Lab lab = load_lab(find_lab(options.lab, installation.shipped_labs));
  const std::vector<ClassEntry> entries =
      list_class(options.submissions, {lab.file, fs::absolute(lab.file).parent_path(), options.out, options.marks});
  std::vector<std::string> ids(entries.size());
  std::ranges::transform(entries, ids.begin(), &ClassEntry::id);
  const Marks marks = options.marks.empty() ? Marks{} : load_marks(options.marks, lab, ids);
  const ResultFolder folder(options.out);
  Grader grader(std::move(lab), {options.submissions, options.out, options.marks, installation.shipped_labs});
  if (const std::string cause = why_unconfined(grader.protections()); !cause.empty() && !options.unconfined) {
    throw std::runtime_error(cause +
                             " Submissions could read and change your files, so nothing was graded. 'viva doctor' "
                             "says how to mend that; on a throwaway machine, --unconfined grades all the same.");
  }
  mention_guessing(grader.protections());

  Result result;
  {
    ProgressBar progress(entries.size());
    result = grader.grade(entries, marks, options.jobs > 0 ? options.jobs : available_cores(),
                          [&](const SubmissionResult&) { progress.advance(); });
  }
  result.viva_version = installation.version;
  folder.keep_good_marks(result);
  folder.write("results.json", result_to_json(result));
  folder.write("grades.csv", grades_csv(result));
  print(class_summary(result, stdout_style()) + "\nWrote results.json and grades.csv in " + options.out + "\n");
  return result.has_error() ? our_fault : all_passed;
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
