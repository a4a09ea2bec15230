#pragma once

#include "marking/examine/examinee.hpp"

namespace viva {

/// The loss as it is, or a review if its run was refused something or missed something that this machine lacks.
Finding unless_denied(Finding loss, const Examinee& examinee, Runner::Disturbance disturbance);

}  // namespace viva
