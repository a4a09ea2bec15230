#include "base/text/strings.hpp"
#include "code/languages/language.hpp"
#include "reading/courses/course_system.hpp"

namespace viva {

std::optional<FeedbackForm> feedback_form_of(const std::string& file) {
  const std::string name = ascii_lower(file);
  if (name.ends_with(".html")) return FeedbackForm::page;
  if (is_code(name) || name.ends_with(".txt") || name.ends_with(".md")) return FeedbackForm::text;
  return name.ends_with(".zip") ? std::optional(FeedbackForm::zipped_page) : std::nullopt;
}

}  // namespace viva
