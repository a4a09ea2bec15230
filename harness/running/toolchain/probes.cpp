#include "running/toolchain/probes.hpp"

#include <chrono>
#include <sstream>

#include "base/formats/digest.hpp"
#include "running/toolchain/stamps.hpp"

namespace viva {
namespace {

/// Far from any real date of the years to come.
constexpr std::chrono::sys_seconds probed_date{std::chrono::seconds{4'000'000'000}};

struct ProbeReading {
  std::string number;
  std::int64_t date = 0;
  std::int64_t milliseconds_slept = 0;
};

ProbeReading run_probe(const Program& probe, std::uint32_t seed, Sandbox& sandbox) {
  RunSettings run{.circumstances = {.seed = seed, .clock = Circumstances::Clock::set, .start = probed_date},
                  .input = std::make_shared<const Bytes>()};
  run.limits.set_cpu(std::chrono::seconds{3});
  ProbeReading reading;
  std::istringstream(sandbox.start(probe.launch_for(run)).output) >> reading.number >> reading.date >>
      reading.milliseconds_slept;
  sandbox.stop();
  return reading;
}

std::string try_out(const Program& probe, Sandbox& sandbox) {
  const ProbeReading first = run_probe(probe, 1, sandbox);
  if (first.number.empty()) return "sleep";
  if (first.date != probed_date.time_since_epoch().count()) return "clock";
  if (first.milliseconds_slept < 90'000 || first.milliseconds_slept > 90'100) return "sleep";
  const bool follows_the_seed =
      run_probe(probe, 1, sandbox).number == first.number && run_probe(probe, 2, sandbox).number != first.number;
  return follows_the_seed ? "" : "chance";
}

}  // namespace

std::string Probes::failing_part(const Tool& tool, Sandbox& sandbox,
                                 const std::function<std::optional<Program>()>& build) {
  if (!sandbox.protections().supplies_chance) return "";
  const std::scoped_lock lock(mutex_);
  if (const auto known = known_.find(tool.stamp); known != known_.end()) return known->second;
  const Breakage& breakage = sandbox.policy().breakage;
  const std::string key =
      digest_of({"probe", viva_stamp(), tool.stamp, breakage.library, digest_of(breakage.denied_calls)});
  if (cache_ != nullptr && cache_->get(key)) return known_[tool.stamp] = "";
  // A tool that cannot build the probe says nothing of the library, and its builds will tell what is wrong.
  const std::optional<Program> probe = build();
  const std::string part = probe ? try_out(*probe, sandbox) : "";
  // A failure is not kept, since it may have been the machine's.
  if (cache_ != nullptr && probe && part.empty()) cache_->put(key, "works");
  return known_[tool.stamp] = part;
}

}  // namespace viva
