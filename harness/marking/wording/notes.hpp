#pragma once

#include <string>

#include "base/model/asides.hpp"

namespace viva {

/// What an examination notes of a whole submission.

/// "" when nothing was answered.
std::string note_on_asides(const AsideAnswers& answers);
std::string note_on_a_held_window();
std::string note_on_escaped_chance();
std::string note_on_a_control();
/// `part` is "chance", "clock" or "sleep".
std::string note_on_a_failed_probe(const std::string& tool, const std::string& part);
std::string advice_on_warning(const std::string& warning);
std::string note_on_choice(const std::string& chosen, const std::vector<std::string>& others);

}  // namespace viva
