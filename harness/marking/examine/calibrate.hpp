#pragma once

#include "base/model/lab.hpp"
#include "marking/examine/profile.hpp"

namespace viva {

/// Finds the answers that lead into the task and out of it, and learns the program's own names.
/// The instructor's answers, where `given`, take the place of the lab's rules.
Profile calibrate(const PreparedLab& lab, const AsideAnswers& given, Runner& runner);

}  // namespace viva
