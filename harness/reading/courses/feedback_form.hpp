#pragma once

#include <optional>
#include <string>

namespace viva {

/// What a student's feedback can be made into, the best first.
enum class FeedbackForm { page, text, zipped_page };

/// The form that opens under this name; nothing for a PDF, say.
std::optional<FeedbackForm> feedback_form_of(const std::string& file);

}  // namespace viva
