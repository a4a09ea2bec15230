#include "report/feedback_zip.hpp"

#include <algorithm>

#include "report/class_summary.hpp"
#include "text/strings.hpp"

namespace viva {

FeedbackZip::FeedbackZip(const std::vector<Student>& students, bool for_moodle) : for_moodle_(for_moodle) {
  for (const Student& student : students) names_[student.id] = student.feedback_file;
}

void FeedbackZip::add(const SubmissionResult& submission, const std::string& page) {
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

std::string FeedbackZip::remarks() const {
  if (unreachable_.empty()) return "";
  return "\nNot in feedback.zip, as the download has no file of theirs to answer. Their pages are in feedback/.\n" +
         wrapped("    ", join(unreachable_, "; "));
}

}  // namespace viva
