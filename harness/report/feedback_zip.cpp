#include "report/feedback_zip.hpp"

#include "courses/course_system.hpp"
#include "report/class_summary.hpp"
#include "text/strings.hpp"

namespace viva {

FeedbackZip::FeedbackZip(const std::vector<Student>& students, const std::optional<Roster>& roster) : roster_(roster) {
  for (const Student& student : students) names_[student.id] = student.feedback_file;
}

void FeedbackZip::add(const SubmissionResult& submission, const std::string& page) {
  if (!submission.is_final()) return;
  std::string name = names_[submission.id];
  if (name.empty() && roster_ && roster_->system->feedback_file_for)
    name = roster_->system->feedback_file_for(*roster_, submission.id);
  if (name.empty()) {
    unreachable_.push_back(label_of(submission));
    return;
  }
  zip_.add(name, page);
  is_empty_ = false;
}

std::string FeedbackZip::remarks() const {
  if (unreachable_.empty()) return "";
  return "\nNot in feedback.zip, as the download has no file of theirs to answer. Their pages are in feedback/.\n" +
         wrapped("    ", join(unreachable_, "; "));
}

}  // namespace viva
