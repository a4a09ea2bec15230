#pragma once

#include <variant>

#include "base/model/lab.hpp"
#include "marking/examine/profile.hpp"

namespace viva {

/// Finds the answers that lead into the task and out of it, and learns the program's own names.
/// The instructor's answers, where `given`, take the place of the lab's rules.
Profile calibrate(const PreparedLab& lab, const AsideAnswers& given, Runner& runner, const Sources& sources = {});

struct WayIn {
  /// With the route.
  Profile profile;
  /// A clean dialogue that passes along it.
  Dialogue warm_up;
};

/// Tries the likeliest answers first, and takes the route on which the most warm-ups pass. Where none passes, says what
/// stood in the way.
std::variant<WayIn, Finding> find_way_in(const Lab& lab, const AsideAnswers& given, const Profile& blank,
                                         Runner& runner);

/// The answers that end a program whose task is `over` after the warm-up. Empty when none does. An answer that the
/// program offers is the way out even if it crashes then, so that the crash is seen.
std::vector<std::string> find_way_out(const Dialogue& warm_up, const Transcript& over, const Profile& profile,
                                      Runner& runner);

}  // namespace viva
