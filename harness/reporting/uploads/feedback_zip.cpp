#include "reporting/uploads/feedback_zip.hpp"

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "reading/courses/course_system.hpp"
#include "reporting/evidence/student_view.hpp"
#include "reporting/terminal/class_summary.hpp"
#include "reporting/terminal/feedback.hpp"

namespace viva {
namespace {

/// Like the page, it says nothing of hidden cases, not even through a total.
std::string feedback_as_text(const std::string& lab_title, SubmissionResult submission, bool past_due) {
  std::string text = "This is your feedback. It has the name of the file that you handed in.\n\n";
  if (std::erase_if(submission.cases, [&](const CaseResult& each) { return !each.heading.is_shown(past_due); }) > 0) {
    if (const std::string late = lateness_in_words(submission); !late.empty()) text += late + ".\n";
    std::erase_if(submission.cases, [&](const CaseResult& each) { return is_moot(each, submission); });
    std::erase_if(submission.manual, [&](const ManualResult& each) { return submission.overridden && !each.score; });
    submission.overridden.reset();
    submission.lateness.reset();
    submission.adjust.reset();
    text += "The score below covers only what is listed here, and is not your overall mark.\n\n";
  }
  if (!submission.comment.empty())
    text += "From your instructor:\n" + wrapped("    ", visible(submission.comment)) + "\n";
  if (!submission.name.empty()) submission.id = submission.name;
  return text + feedback_text(lab_title, submission, Style());
}

}  // namespace

FeedbackZip::FeedbackZip(const std::vector<Student>& students, const std::optional<Roster>& roster) : roster_(roster) {
  for (const Student& student : students) names_[student.id] = student.feedback_file;
}

std::string FeedbackZip::name_for(const std::string& id) const {
  if (const auto own = names_.find(id); own != names_.end() && !own->second.empty()) return own->second;
  return roster_ && roster_->system->feedback_file_for ? roster_->system->feedback_file_for(*roster_, id) : "";
}

std::string FeedbackZip::content_for(const std::string& lab_title, const SubmissionResult& submission, bool past_due,
                                     const std::string& page) const {
  const auto form = feedback_form_of(name_for(submission.id));
  if (!form) return "";
  if (form == FeedbackForm::text) return feedback_as_text(lab_title, submission, past_due);
  if (form == FeedbackForm::page) return page;
  ZipWriter inner;
  inner.add("feedback.html", page);
  return inner.finish();
}

void FeedbackZip::add(const SubmissionResult& submission, const std::string& content) {
  if (!submission.is_final()) return;
  const std::string name = name_for(submission.id);
  if (name.empty()) {
    unreachable_.push_back(label_of(submission));
    return;
  }
  zip_.add(name, content);
  is_empty_ = false;
}

std::string FeedbackZip::remarks() const {
  if (unreachable_.empty()) return "";
  return "\nNot in feedback.zip, as no file of theirs can be answered. Their pages are in feedback/.\n" +
         wrapped("    ", join(unreachable_, "; "));
}

}  // namespace viva
