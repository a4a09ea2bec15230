#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>

#include "base/system/random_secret.hpp"
#include "base/text/words.hpp"
#include "commands/cli/commands.hpp"
#include "commands/cli/console.hpp"
#include "marking/grading/grader.hpp"
#include "reading/intake/lab_finder.hpp"
#include "reporting/ci/ci_reports.hpp"
#include "reporting/results/result_json.hpp"
#include "reporting/terminal/feedback.hpp"

namespace viva {
namespace {

ExitStatus status_of(SubmissionResult submission) {
  if (submission.count(Outcome::error) > 0) return our_fault;
  std::erase_if(submission.cases, [](const CaseResult& result) { return result.heading.extra_credit; });
  if (submission.count(Outcome::fail) + submission.count(Outcome::blocked) > 0) return some_failed;
  return submission.count(Outcome::review) > 0 ? to_review : all_passed;
}

/// GitHub hands a step the names of files to add to.
void append_to_file_in(const char* variable, const std::function<std::string(std::size_t)>& text_after) {
  const char* file = std::getenv(variable);
  if (file == nullptr || *file == '\0') return;
  const Descriptor descriptor(
      checked(::open(file, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666), std::string("write ") + file));
  write_all(descriptor.get(),
            text_after(static_cast<std::size_t>(std::max<off_t>(::lseek(descriptor.get(), 0, SEEK_END), 0))), file);
}

void report_to_github(const std::string& title, const SubmissionResult& submission, const fs::path& checked_path) {
  const char* workspace = std::getenv("GITHUB_WORKSPACE");
  const fs::path folder = fs::is_directory(checked_path) ? checked_path : fs::absolute(checked_path).parent_path();
  const std::string secret = random_secret();
  print(github_log(title, submission, fs::proximate(folder, workspace != nullptr ? workspace : "."), secret));
  append_to_file_in("GITHUB_STEP_SUMMARY", [&](std::size_t used) {
    return github_summary(title, submission, megabyte - std::min<std::size_t>(used, megabyte));
  });
  append_to_file_in("GITHUB_OUTPUT", [&](std::size_t /*used*/) {
    return fmt::format("score={}\nmax_score={}\ncomplete={}\n", format_number(submission.score()),
                       format_number(submission.max_score()), submission.complete());
  });
}

void require_replaceable_report(const fs::path& file) {
  constexpr std::size_t largest_report = 256 * megabyte;
  if (is_vacant(file) || (fs::is_regular_file(file) && fs::file_size(file) <= largest_report &&
                          is_vivas_junit_report(read_file(file, largest_report))))
    return;
  throw FileError(file, 0, "this is not a report of Viva's, and was left as it is. Give --junit another file.");
}

/// With the very words that `check` was given, so that it finds the same lab and work.
std::vector<std::string> play_command_for(const CheckOptions& options, const Installation& installation) {
  std::vector<std::string> words{installation.called_as, "play", options.lab, options.submission,
                                 options.all ? "--all" : ""};
  std::erase(words, "");
  return words;
}

void report_in(Format format, const Result& result, const fs::path& checked_path, const TextOptions& text) {
  const SubmissionResult& submission = result.submissions.front();
  switch (format) {
    case Format::text:
      return print(feedback_text(result.lab_title, submission, stdout_style(), text));
    case Format::json:
      return print(result_to_json(result));
    case Format::junit:
      return print(junit_report(result.lab_title, submission));
    case Format::tap:
      return print(tap_report(result.lab_title, submission));
    case Format::github:
      return report_to_github(result.lab_title, submission, checked_path);
    case Format::gradescope:
      return print(gradescope_report(submission));
  }
}

}  // namespace

ExitStatus run_check(const CheckOptions& options, const Installation& installation) {
  const bool for_staff = options.format == Format::json || options.format == Format::gradescope;
  if (for_staff && !options.junit_file.empty())
    throw std::runtime_error("a JUnit report is for students, and --format " + name_of(options.format) +
                             " runs hidden cases. Choose one.");
  if (options.all &&
      (options.format == Format::github || options.format == Format::junit || !options.junit_file.empty()))
    throw std::runtime_error("that report is for students, and --all runs hidden cases. Choose one.");
  if (!options.junit_file.empty()) require_replaceable_report(options.junit_file);
  Work work = find_work(options.lab, options.submission, installation.shipped_labs);
  if (!work.note.empty()) tell("note: " + work.note);
  if (!for_staff && !options.all) keep_visible_cases(work.lab, std::chrono::system_clock::now());
  if (!options.only_case.empty()) keep_named_case(work.lab, options.only_case);

  Grader grader(std::move(work.lab), {installation.shipped_labs}, !options.no_shortcuts);
  mention_confinement(grader.protections());
  Result result = grader.check(work.submission, {.jobs = options.jobs});
  result.viva_version = installation.version;
  const SubmissionResult& submission = result.submissions.front();
  report_in(options.format, result, work.submission, {play_command_for(options, installation), options.all});
  if (!options.junit_file.empty()) replace_file(options.junit_file, junit_report(result.lab_title, submission));
  std::set<std::string> told;
  for (const CaseResult& each : submission.cases) {
    const std::string& fault = each.verdict.for_staff;
    if (each.verdict.outcome != Outcome::error && !fault.empty() && told.insert(fault).second) tell("note: " + fault);
  }
  if (options.format != Format::gradescope) return status_of(submission);
  // Gradescope shows this stream to staff alone.
  if (!submission.complete()) tell("this mark is not final: a case needs review or could not be graded.");
  return all_passed;
}

}  // namespace viva
