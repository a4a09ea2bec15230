#include "base/system/cores.hpp"

#include <sched.h>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <thread>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"

namespace viva {
namespace {

/// Room for a compiler, or for a program at the usual limit beside its runtime.
constexpr double bytes_for_a_job = 512 << 20;

std::size_t available_cores() {
  cpu_set_t cores;
  if (::sched_getaffinity(0, sizeof cores, &cores) != 0) return std::max(1U, std::thread::hardware_concurrency());
  return static_cast<std::size_t>(CPU_COUNT(&cores));
}

/// The first of two numbers by the second. Without a limit, the kernel writes "max" or -1.
double ratio_in(const std::string& text) {
  double limit = 0;
  double unit = 0;
  std::istringstream(text) >> limit >> unit;
  return limit > 0 && unit > 0 ? limit / unit : HUGE_VAL;
}

/// By the files of both versions of control groups.
double jobs_allowed_by(const fs::path& group) {
  const auto read = [&](const char* name) { return start_of_file(group / name, 100) + " "; };
  return std::min({std::ceil(ratio_in(read("cpu.max"))),
                   std::ceil(ratio_in(read("cpu.cfs_quota_us") + read("cpu.cfs_period_us"))),
                   std::floor(ratio_in(read("memory.max") + "1") / bytes_for_a_job),
                   std::floor(ratio_in(read("memory.limit_in_bytes") + "1") / bytes_for_a_job)});
}

}  // namespace

std::size_t usual_jobs(std::size_t extra, const fs::path& root) {
  static const Regex membership(R"(\d+:([^:]*):/(.*))");
  auto jobs = static_cast<double>(available_cores() + extra);
  const std::string groups = start_of_file(root / "proc/self/cgroup", 1 << 16);
  for (const std::string_view line : split(groups, '\n')) {
    const std::vector<std::string> parts = membership.groups(line);
    if (parts.empty()) continue;
    // Each group on the way has its say. A container may see its own group as the top one.
    fs::path group = root / "sys/fs/cgroup" / parts[0];
    jobs = std::min(jobs, jobs_allowed_by(group));
    for (const fs::path& inner : fs::path(parts[1])) jobs = std::min(jobs, jobs_allowed_by(group /= inner));
  }
  return static_cast<std::size_t>(std::max(jobs, 1.0));
}

}  // namespace viva
