#include "base/system/cores.hpp"

#include <sched.h>

#include <algorithm>
#include <thread>

namespace viva {

std::size_t available_cores() {
  cpu_set_t cores;
  if (::sched_getaffinity(0, sizeof cores, &cores) != 0) return std::max(1U, std::thread::hardware_concurrency());
  return static_cast<std::size_t>(CPU_COUNT(&cores));
}

}  // namespace viva
