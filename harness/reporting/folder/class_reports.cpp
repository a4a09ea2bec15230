#include "reporting/folder/class_reports.hpp"

#include <algorithm>
#include <set>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "reading/courses/course_system.hpp"
#include "reporting/evidence/student_view.hpp"
#include "reporting/folder/in_order.hpp"
#include "reporting/pages/pages.hpp"
#include "reporting/results/result_json.hpp"
#include "reporting/results/shards.hpp"
#include "reporting/terminal/class_summary.hpp"
#include "reporting/uploads/feedback_zip.hpp"
#include "reporting/uploads/upload.hpp"

namespace viva {
namespace {

/// What one submission adds to the reports.
struct Views {
  std::string page;
  std::string for_the_zip;
  std::string json;
  ClassPageWriter::Details details;
  /// Only for --sources.
  SubmissionResult whole;
};

std::string changes_since_last_run(const Result& result, const ResultFolder& folder) {
  const auto reused = static_cast<std::size_t>(std::ranges::count(result.submissions, true, &SubmissionResult::reused));
  std::string text = reused == 0 ? "" : "\n" + counted(reused, "submission") + " did not have to be run again.\n";
  if (folder.earlier_marks().empty()) return text;
  std::string lines;
  for (const SubmissionResult& submission : result.submissions) {
    const auto earlier = folder.earlier_marks().find(submission.id);
    const std::string before = earlier != folder.earlier_marks().end() ? earlier->second : "new";
    if (before != mark_of(submission))
      lines += "    " + label_of(submission) + ": " + before + " → " + mark_of(submission) + "\n";
  }
  for (const auto& [id, mark] : folder.earlier_marks()) {
    if (!std::ranges::binary_search(result.submissions, id, {}, &SubmissionResult::id))
      lines += "    " + visible_line(id) + ": " + mark + " → no longer in the class\n";
  }
  return text +
         (lines.empty() ? "\nNo mark has changed since the last run.\n" : "\nChanged since the last run:\n" + lines);
}

/// Takes each file with what to do with it.
std::string upload_steps(std::vector<std::pair<std::string, std::string>> steps) {
  std::erase_if(steps, [](const auto& step) { return step.second.empty(); });
  std::string text = steps.empty() ? "" : steps.size() == 1 ? "\nTo upload:\n" : "\nUpload in this order:\n";
  for (std::size_t i = 0; i < steps.size(); ++i)
    text += wrapped("    " + std::to_string(i + 1) + ". ", steps[i].first + ": " + steps[i].second);
  return text;
}

}  // namespace

std::vector<std::string> planned_ids(const RunInputs& inputs, const Marking& marking) {
  std::set<std::string> ids;
  for (const Student& student : inputs.students) ids.insert(student.id);
  for (const auto& [id, marks] : marking.marks()) ids.insert(id);
  return {ids.begin(), ids.end()};
}

std::vector<std::string> planned_files(const RunInputs& inputs, const Marking& marking, Extent extent) {
  std::vector<std::string> files{"grades.csv"};
  for (const auto& more : {ClassPageWriter::fixed_files(), feedback_files(planned_ids(inputs, marking))})
    files.insert(files.end(), more.begin(), more.end());
  if (extent == Extent::shard) {
    files.emplace_back(shard_file);
    return files;
  }
  if (marking.roster()) files.emplace_back(upload_grades_file);
  if (std::ranges::any_of(inputs.students, [](const Student& each) { return !each.feedback_file.empty(); }))
    files.emplace_back(upload_feedback_file);
  return files;
}

std::string write_class_reports(const Result& result, const RunInputs& inputs, const Marking& marking, Extent extent,
                                ResultFolder& folder, std::optional<SourcesFolder>& sources, const Style& style) {
  const auto& roster = marking.roster();
  const std::vector<std::string> names = page_names(result);
  const bool past_due = inputs.scheme.due && std::chrono::system_clock::now() >= *inputs.scheme.due;
  Draft json = folder.draft("results.json");
  ResultWriter json_writer(result, [&](std::string_view text) { json.append(text); });
  ClassPageWriter class_page([&](const std::string& name, const std::string& content) { folder.write(name, content); });
  FeedbackZip zip(inputs.students, roster);
  const auto views_of = [&](std::size_t i) {
    const SubmissionResult submission = folder.store().filled_in(result.submissions[i]);
    SubmissionResult shown = for_the_student(submission);
    // Without a due time no such case is to come, so the total need not wait.
    for (CaseResult& each : shown.cases) {
      if (each.heading.visible == Visibility::after_due && !inputs.scheme.due) each.heading.visible = Visibility::never;
    }
    const std::string page = feedback_page(result.lab_title, shown, past_due);
    return Views{page, zip.content_for(result.lab_title, shown, past_due, page), ResultWriter::text_of(submission),
                 submission.own_work ? ClassPageWriter::details_of(folder.store().filled_in(*submission.own_work))
                                     : ClassPageWriter::details_of(submission),
                 sources ? submission : SubmissionResult{}};
  };
  make_ahead_and_take_in_order(names.size(), views_of, [&](std::size_t i, const Views& views) {
    folder.write("feedback/" + names[i] + ".html", views.page);
    if (extent == Extent::whole_class) zip.add(result.submissions[i], views.for_the_zip);
    json_writer.add(views.json);
    class_page.add_details(views.details);
    if (sources) sources->add(names[i], views.whole);
  });
  json_writer.finish();
  json.commit();
  class_page.finish(result, {marking.files(), marking.standing(), inputs.scheme.rubric, inputs.scheme.late,
                             roster ? std::optional(marking.absent()) : std::nullopt, inputs.scheme.warms_up});
  folder.write("grades.csv", grades_csv(result));

  std::vector<std::string> written{"index.html", "feedback/", "results.json", "grades.csv"};
  std::string remarks;
  std::vector<std::pair<std::string, std::string>> steps;
  if (roster && extent == Extent::whole_class) {
    const Upload upload = prepare_upload(*roster, inputs.students, result);
    folder.write(written.emplace_back(upload_grades_file), upload.csv);
    remarks = upload.remarks;
    if (upload.has_marks) steps.emplace_back(upload_grades_file, roster->system->grades_step);
  }
  const CourseSystem* source = course_system_of(inputs.students);
  if (!zip.is_empty()) {
    folder.write(written.emplace_back(upload_feedback_file), zip.finish());
    if (source != nullptr) steps.emplace_back(upload_feedback_file, source->feedback_step);
  }
  if (!zip.is_empty() || (source != nullptr && !source->feedback_step.empty())) remarks += zip.remarks();
  folder.remove_outdated();
  return class_summary(result, style) + marking_remarks(result, inputs.scheme, marking) +
         changes_since_last_run(result, folder) + remarks + "\nWrote " + listed(written) + " in " +
         visible_line(folder.path().string()) + "\n" + (sources ? sources->finish() : "") + upload_steps(steps);
}

}  // namespace viva
