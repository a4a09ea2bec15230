#include "running/process/supply.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "base/system/embedded.hpp"
#include "running/process/scratch.hpp"

namespace viva {
namespace {

constexpr const char* library_name = "supply.so";
constexpr const char* script_name = "node.cjs";

/// Adds to a variable that the launch may have set too.
void prepend_to(std::vector<std::string>& environment, const std::string& name, const std::string& text) {
  const auto found = std::ranges::find_if(environment, [&](const auto& each) { return each.starts_with(name + "="); });
  if (found == environment.end()) {
    environment.push_back(name + "=" + text);
  } else {
    found->insert(name.size() + 1, text + " ");
  }
}

/// The environment lies on top of the stack, so the length of the paths in it would move every variable.
void pad(std::vector<std::string>& environment) {
  constexpr std::size_t step = 2048;
  environment.emplace_back("VIVA_PADDING=");
  std::size_t size = 0;
  for (const auto& variable : environment) size += variable.size() + 1;
  environment.back().append(step - size % step, '.');
}

preload::Nanoseconds date_origin(const Circumstances& circumstances, preload::Nanoseconds time_of_day) {
  using namespace std::chrono;
  const auto since_1970 = [](sys_seconds moment) { return moment.time_since_epoch().count() * preload::second; };
  switch (circumstances.clock) {
    case Circumstances::Clock::set:
      // The library counts nanoseconds in 64 bits, with room to sleep.
      return since_1970(std::clamp<sys_seconds>(circumstances.start, sys_days{1700y / 1 / 1}, sys_days{2200y / 1 / 1}));
    case Circumstances::Clock::real:
      // On a whole second, so that the next one begins at the same point of every run.
      return since_1970(floor<seconds>(system_clock::now()));
    case Circumstances::Clock::usual:
      break;
  }
  return since_1970(sys_days{2026y / December / 25}) + time_of_day;
}

}  // namespace

void lay_out_preload(const fs::path& folder, const std::string& other_library) {
  write_files(folder, {{library_name, other_library.empty() ? embedded("preload/supply.so") : other_library},
                       {script_name, embedded("preload/node.cjs")}});
}

void add_preload(std::vector<std::string>& environment, const fs::path& folder, const fs::path& state_file) {
  prepend_to(environment, "LD_PRELOAD", folder / library_name);
  prepend_to(environment, "NODE_OPTIONS", "--require " + (folder / script_name).string());
  prepend_to(environment, "ASAN_OPTIONS", "verify_asan_link_order=0");
  environment.push_back(fmt::format("{}={}", preload::state_variable, state_file.string()));
  pad(environment);
}

preload::SharedState starting_state(const Circumstances& circumstances, const Limits& limits) {
  using namespace preload;
  // Each field takes its own steps, so that neighbouring seeds agree in none of them.
  const auto field = [&](std::int64_t stride, std::int64_t range) { return circumstances.seed * stride % range; };
  // A short run stays within its day and its second, and mostly within its millisecond.
  const Nanoseconds time_of_day = ((field(10, 23) * 60 + field(37, 59)) * 60 + field(17, 53)) * second +
                                  field(277, 701) * millisecond + field(97'003, 250'007);
  const auto uptime = static_cast<Nanoseconds>(number_from(~circumstances.seed, ~0U) % 86'400'000) * millisecond;
  const Nanoseconds later = circumstances.later_by.count() * millisecond;
  // The clock by which the kernel dates files.
  timespec now{};
  ::clock_gettime(CLOCK_REALTIME_COARSE, &now);
  return {.seed = circumstances.seed,
          .date_origin = date_origin(circumstances, time_of_day) + later,
          .uptime_origin = day + uptime + time_of_day % millisecond + later,
          .later_by = later,
          .tick = (2 + field(7, 17)) * microsecond + field(389, 997),
          .wall_limit = std::chrono::nanoseconds(limits.wall).count(),
          .pace = circumstances.pace,
          .files_since = now.tv_sec * second + now.tv_nsec};
}

bool was_taken_up(const Descriptor& state_file) {
  preload::SharedState state{};
  return ::pread(state_file.get(), &state, sizeof state, 0) > 0 && state.first_process != 0;
}

}  // namespace viva
