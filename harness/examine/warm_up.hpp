#pragma once

#include <optional>
#include <string>
#include <vector>

#include "examine/sitting.hpp"
#include "model/finding.hpp"

namespace viva {

/// Finds the answers that lead into the task and out of it, and learns the program's names and how steadily it
/// plays. When Viva cannot get in, gives the verdict for every case that would have had to.
std::optional<Finding> warm_up(Sitting& sitting, const AsideAnswers& given, std::vector<std::string>& notes);

/// Plays the warm-up once more and holds it against the first time. For a program whose luck changes with the clock.
void measure_unsteadiness_again(Sitting& sitting);

}  // namespace viva
