#pragma once

#include "running/preload/clocks.hpp"

namespace viva::preload {

/// How long Java code asked to wait, given the deadline that the JVM made of it.
Nanoseconds java_time_until(clockid_t clock, const timespec& deadline);

}  // namespace viva::preload
