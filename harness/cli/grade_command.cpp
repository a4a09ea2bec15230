#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "formats/archive.hpp"
#include "grading/applying_marks.hpp"
#include "grading/case_selection.hpp"
#include "grading/grader.hpp"
#include "grading/result_folder.hpp"
#include "grading/result_json.hpp"
#include "intake/roster_reader.hpp"
#include "lab/lab_reader.hpp"
#include "lab/marks_reader.hpp"
#include "report/class_summary.hpp"
#include "report/machine_report.hpp"
#include "report/pages/pages.hpp"
#include "report/upload.hpp"
#include "text/control_codes.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

/// All that a run reads. Any fault in it is found before anything is graded.
struct Inputs {
  Inputs(const GradeOptions& options, const Installation& installation)
      : lab(load_lab(find_lab(options.lab, installation.shipped_labs))) {
    for (const std::string& own : {options.roster, options.marks}) {
      const fs::path inside = fs::weakly_canonical(fs::absolute(own.empty() ? "/" : own))
                                  .lexically_relative(fs::weakly_canonical(fs::absolute(options.out)));
      if (inside == "grades.csv" || inside == "upload/grades.csv")
        throw FileError(own, 0, "this run would write over that file. Copy it elsewhere first.");
    }
    entries = list_class(options.submissions,
                         {lab.file, fs::absolute(lab.file).parent_path(), options.out, options.marks, options.roster});
    if (!options.roster.empty()) roster = load_roster(options.roster, {options.columns, options.max_grade, lab.title});
    KnownIds ids;
    for (const ClassEntry& entry : entries) ids.handed_in.push_back(students.emplace_back(entry.student).id);
    for (const auto& row : roster ? roster->rows : std::vector<Roster::Row>{}) ids.enrolled.push_back(row.id);
    if (!options.marks.empty()) marks = load_marks(options.marks, lab, ids);
  }

  Lab lab;
  std::vector<ClassEntry> entries;
  std::vector<Student> students;
  std::optional<Roster> roster;
  Marks marks;
};

void take_names_from(const Roster& roster, Result& result) {
  std::map<std::string, std::string> names;
  for (const auto& row : roster.rows) names[row.id] = row.name;
  for (SubmissionResult& submission : result.submissions) {
    if (submission.name.empty() || (roster.system == Roster::System::canvas && !names[submission.id].empty()))
      submission.name = names[submission.id];
  }
}

/// Each student's page, and the finished ones in a zip if the course system can hand them out.
bool write_feedback(const Inputs& inputs, const Result& result, ResultFolder& folder, std::string& remarks) {
  std::map<std::string, std::string> names_for_upload;
  for (const Student& student : inputs.students) names_for_upload[student.id] = student.feedback_file;
  const std::vector<std::string> names = page_names(result);
  const bool past_due = is_past_due(inputs.lab, std::chrono::system_clock::now());
  ZipWriter zip;
  bool zipped = false;
  std::vector<std::string> unreachable;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const SubmissionResult& submission = result.submissions[i];
    const std::string page = feedback_page(result.lab_title, submission, past_due);
    folder.write("feedback/" + names[i] + ".html", page);
    std::string name = names_for_upload[submission.id];
    // Moodle goes by the number alone, so it can reach a partner who handed in nothing.
    if (name.empty() && inputs.roster && inputs.roster->system == Roster::System::moodle &&
        std::ranges::all_of(submission.id, is_digit)) {
      name = "Participant_" + submission.id + "_assignsubmission_file_feedback.html";
    }
    if (!submission.is_final()) continue;
    if (name.empty()) {
      unreachable.push_back(label_of(submission));
      continue;
    }
    zip.add(name, page);
    zipped = true;
  }
  if (zipped) folder.write("upload/feedback.zip", zip.finish());
  if (zipped && !unreachable.empty()) {
    remarks +=
        "\nNot in feedback.zip, as the download has no file of theirs to answer. Their pages are in feedback/.\n" +
        wrapped("    ", join(unreachable, "; "));
  }
  return zipped;
}

std::string changed_marks(const Result& result, const ResultFolder& folder) {
  std::string lines;
  for (const SubmissionResult& submission : result.submissions) {
    const auto earlier = folder.earlier_marks().find(submission.id);
    const std::string before = earlier != folder.earlier_marks().end() ? earlier->second : "new";
    if (before != mark_of(submission))
      lines += "    " + label_of(submission) + ": " + before + " → " + mark_of(submission) + "\n";
  }
  if (folder.earlier_marks().empty()) return "";
  return lines.empty() ? "\nNo mark has changed since the last run.\n" : "\nChanged since the last run:\n" + lines;
}

/// Gives what there is to say about the files.
std::string write_results(const Inputs& inputs, const Result& result, ResultFolder& folder) {
  std::vector<std::string> written{"index.html", "feedback/", "results.json", "grades.csv"};
  folder.write("results.json", result_to_json(result));
  folder.write("grades.csv", grades_csv(result));
  std::string remarks;
  if (inputs.roster) {
    const Upload upload = prepare_upload(*inputs.roster, inputs.students, result);
    folder.write(written.emplace_back("upload/grades.csv"), upload.csv);
    remarks = upload.remarks;
  }
  if (write_feedback(inputs, result, folder, remarks)) written.emplace_back("upload/feedback.zip");
  write_class_page(result, inputs.marks,
                   [&](const std::string& name, const std::string& content) { folder.write(name, content); });
  folder.remove_outdated();
  return remarks + "\nWrote " + listed(written);
}

}  // namespace

ExitStatus run_grade(const GradeOptions& options, const Installation& installation) {
  Inputs inputs(options, installation);
  ResultFolder folder(options.out);
  if (options.marks.empty() && folder.had_instructors_marks()) {
    throw FileError(options.out, 0,
                    "these results hold marks of your own, which a run without --marks would drop. Name the marks file "
                    "again, or choose another folder.");
  }
  Grader grader(inputs.lab,
                {options.submissions, options.out, options.marks, options.roster, installation.shipped_labs});
  if (const std::string cause = why_unconfined(grader.protections()); !cause.empty() && !options.unconfined) {
    throw std::runtime_error(cause +
                             " Submissions could read and change your files, so nothing was graded. 'viva doctor' "
                             "says how to mend that; on a throwaway machine, --unconfined grades all the same.");
  }
  mention_guessing(grader.protections());

  Result result;
  std::size_t reused = 0;
  {
    ProgressBar progress(inputs.entries.size());
    const auto on_graded = [&](const SubmissionResult& submission) {
      reused += submission.reused ? 1 : 0;
      progress.advance();
    };
    result = grader.grade(inputs.entries,
                          {.marks = &inputs.marks, .folder = &folder, .jobs = options.jobs, .on_graded = on_graded});
  }
  result.viva_version = installation.version;
  folder.date_marks(inputs.marks, result);
  apply_marks(inputs.marks, result);
  if (inputs.roster) take_names_from(*inputs.roster, result);
  const std::string about_files = write_results(inputs, result, folder);
  const std::string about_reuse =
      reused == 0 ? "" : "\n" + counted(reused, "submission") + " did not have to be run again.\n";
  print(class_summary(result, stdout_style()) + about_reuse + changed_marks(result, folder) + about_files + " in " +
        visible_line(options.out) + "\n");
  return result.has_error() ? our_fault : all_passed;
}

}  // namespace viva
