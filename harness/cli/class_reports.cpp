#include "cli/class_reports.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <map>

#include "cli/console.hpp"
#include "formats/archive.hpp"
#include "grading/applying_marks.hpp"
#include "grading/result_json.hpp"
#include "lab/marks_reader.hpp"
#include "process/cores.hpp"
#include "report/class_summary.hpp"
#include "report/pages/pages.hpp"
#include "report/upload.hpp"
#include "text/control_codes.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

/// What one submission adds to the reports.
struct Views {
  std::string page;
  std::string json;
  std::string details;
};

void take_names_from(const Roster& roster, Result& result) {
  std::map<std::string, std::string> names;
  for (const auto& row : roster.rows) names[row.id] = row.name;
  for (SubmissionResult& submission : result.submissions) {
    if (submission.name.empty() || (roster.system == Roster::System::canvas && !names[submission.id].empty()))
      submission.name = names[submission.id];
  }
}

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
  return text +
         (lines.empty() ? "\nNo mark has changed since the last run.\n" : "\nChanged since the last run:\n" + lines);
}

}  // namespace

/// The finished pages, named so that the course system can hand them out.
class ClassReports::FeedbackZip {
 public:
  FeedbackZip(const std::vector<Student>& students, bool for_moodle) : for_moodle_(for_moodle) {
    for (const Student& student : students) names_[student.id] = student.feedback_file;
  }

  void add(const SubmissionResult& submission, const std::string& page) {
    if (!submission.is_final()) return;
    std::string name = names_[submission.id];
    // Moodle goes by the number alone, so it can reach a partner who handed in nothing.
    if (name.empty() && for_moodle_ && std::ranges::all_of(submission.id, is_digit))
      name = "Participant_" + submission.id + "_assignsubmission_file_feedback.html";
    if (name.empty()) {
      unreachable_.push_back(label_of(submission));
      return;
    }
    zip_.add(name, page);
    is_empty_ = false;
  }

  bool is_empty() const { return is_empty_; }
  std::string finish() { return zip_.finish(); }

  std::string remarks() const {
    if (unreachable_.empty()) return "";
    return "\nNot in feedback.zip, as the download has no file of theirs to answer. Their pages are in feedback/.\n" +
           wrapped("    ", join(unreachable_, "; "));
  }

 private:
  bool for_moodle_;
  std::map<std::string, std::string> names_;
  ZipWriter zip_;
  bool is_empty_ = true;
  std::vector<std::string> unreachable_;
};

ClassReports::ClassReports(const RunInputs& inputs) : inputs_(inputs) {
  KnownIds ids;
  for (const Student& student : inputs.students) ids.handed_in.push_back(student.id);
  if (!inputs.roster.file.empty()) {
    roster_ = parse_roster(inputs.roster.text, inputs.roster.file, inputs.roster_hints);
    for (const auto& row : roster_->rows) ids.enrolled.push_back(row.id);
  }
  if (!inputs.marks.file.empty()) marks_ = parse_marks(inputs.marks.text, inputs.marks.file, inputs.scheme, ids);
}

void ClassReports::require_no_loss(const ResultFolder& folder) const {
  if (inputs_.marks.file.empty() && folder.had_instructors_marks()) {
    throw FileError(folder.path(), 0,
                    "these results hold marks of your own, which a run without --marks would drop. Name the marks file "
                    "again, or choose another folder.");
  }
}

void ClassReports::narrow_to(const std::vector<Student>& part) {
  is_whole_class_ = false;
  const auto is_in_part = [&](const std::string& id) { return std::ranges::binary_search(part, id, {}, &Student::id); };
  std::erase_if(marks_, [&](const auto& entry) {
    return !is_in_part(entry.first) || (!entry.second.same_as.empty() && !is_in_part(entry.second.same_as));
  });
}

std::string ClassReports::write(Result& result, ResultFolder& folder) {
  folder.date_marks(marks_, result);
  apply_marks(marks_, result);
  if (roster_) take_names_from(*roster_, result);

  const std::vector<std::string> names = page_names(result);
  const bool past_due = inputs_.scheme.due && std::chrono::system_clock::now() >= *inputs_.scheme.due;
  Draft json = folder.draft("results.json");
  ResultWriter json_writer(result, [&](std::string_view text) { json.append(text); });
  ClassPageWriter class_page([&](const std::string& name, const std::string& content) { folder.write(name, content); });
  FeedbackZip zip(inputs_.students, roster_ && roster_->system == Roster::System::moodle);
  const auto views_of = [&](std::size_t i) {
    const SubmissionResult submission = folder.filled_in(result.submissions[i]);
    return Views{feedback_page(result.lab_title, submission, past_due), ResultWriter::text_of(submission),
                 ClassPageWriter::details_of(submission)};
  };
  // A few are made ahead, on the other cores.
  const std::size_t most_ahead = std::min<std::size_t>(2 * available_cores(), 16);
  std::deque<std::future<Views>> ahead;
  for (std::size_t i = 0; i < names.size(); ++i) {
    while (ahead.size() < most_ahead && i + ahead.size() < names.size())
      ahead.push_back(std::async(views_of, i + ahead.size()));
    const Views views = ahead.front().get();
    ahead.pop_front();
    folder.write("feedback/" + names[i] + ".html", views.page);
    if (is_whole_class_) zip.add(result.submissions[i], views.page);
    json_writer.add(views.json);
    class_page.add_details(views.details);
  }
  json_writer.finish();
  json.commit();
  class_page.finish(result, marks_);
  folder.write("grades.csv", grades_csv(result));

  std::vector<std::string> written{"index.html", "feedback/", "results.json", "grades.csv"};
  std::string remarks;
  if (roster_ && is_whole_class_) {
    const Upload upload = prepare_upload(*roster_, inputs_.students, result);
    folder.write(written.emplace_back("upload/grades.csv"), upload.csv);
    remarks = upload.remarks;
  }
  if (!zip.is_empty()) {
    folder.write(written.emplace_back("upload/feedback.zip"), zip.finish());
    remarks += zip.remarks();
  }
  folder.remove_outdated();
  return class_summary(result, stdout_style()) + changes_since_last_run(result, folder) + remarks + "\nWrote " +
         listed(written) + " in " + visible_line(folder.path().string()) + "\n";
}

}  // namespace viva
