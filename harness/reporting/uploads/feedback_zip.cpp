#include "reporting/uploads/feedback_zip.hpp"

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "reading/courses/course_system.hpp"
#include "reporting/evidence/student_view.hpp"
#include "reporting/terminal/class_summary.hpp"
#include "reporting/terminal/feedback.hpp"

namespace viva {
namespace {

/// It tells of hidden cases as much as the page does.
std::string feedback_as_text(const std::string& lab_title, const SubmissionResult& submission, bool past_due) {
  std::string text = "This is your feedback. It has the name of the file that you handed in.\n\n";
  std::string words = submission.comment.empty() ? "" : wrapped("    ", visible(submission.comment));
  for (const auto& [says, places, points] : remarks_to_read(submission))
    words += wrapped("    ",
                     join({places.empty() ? "" : places + ": ", says, points.empty() ? "" : " (" + points + ")"}, ""));
  if (!words.empty()) text += "From your instructor:\n" + words + "\n";
  SubmissionResult shown = submission;
  const bool hides_cases =
      std::erase_if(shown.cases, [&](const CaseResult& each) { return !each.heading.is_shown(past_due); }) > 0;
  if (!shown.name.empty()) shown.id = shown.name;
  text += feedback_text(lab_title, shown, Style(), {.ends_with_the_score = false});

  const HiddenCases hidden = hidden_cases_of(submission, past_due);
  if (!hidden.points.empty()) text += "Cases that are not shown: " + hidden.points + "\n";
  for (const std::string& decision : hidden.decisions) text += wrapped("    ", decision);
  for (const auto& [what, points] : terms_of_the_sum(submission, hidden.are_to_come))
    text.append(what).append(": " + points + "\n");
  if (hidden.are_to_come) return text + total_is_held_back + "\n";
  const char* origin = submission.overridden ? "  (set by your instructor)" : "";
  return text + (hides_cases ? "Score " + fraction(submission.score(), submission.max_score()) + origin + "\n"
                             : score_line(submission));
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
