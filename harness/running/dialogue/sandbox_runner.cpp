#include "running/dialogue/sandbox_runner.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "base/text/strings.hpp"
#include "running/process/spawn.hpp"

namespace viva {
namespace {

Progress with_warnings_apart(Progress progress) {
  constexpr std::size_t most_kept = 3;
  if (!contains(progress.output, "arning") && !contains(progress.output, "WARNING")) return progress;
  for (const Language* language : all_languages()) {
    for (const std::string& warning : language->warning->all_matches(progress.output)) {
      if (progress.warnings.size() < most_kept)
        progress.warnings.push_back(join(language->warning->groups(warning), ""));
    }
    progress.output = language->warning->replace_all(std::move(progress.output), "");
  }
  return progress;
}

}  // namespace

Progress SandboxRunner::timed(Progress progress) {
  longest_time_ = std::max(longest_time_, progress.cpu);
  return progress;
}

Progress SandboxRunner::start(const RunSettings& settings) {
  Launch launch = program_.launch_for(settings);
  // A copy's clock goes on from where the runtime's stood.
  launch.may_start_warm =
      starts_warm_ && settings.command.empty() && settings.circumstances.clock != Circumstances::Clock::real;
  given_ = settings.outputs.empty() ? nullptr : launch.files;
  try {
    return timed(with_warnings_apart(sandbox_.start(launch)));
  } catch (const ExecError& error) {
    if (program_.language != nullptr) throw;
    throw ForeignProgram(error.what());
  }
}

Progress SandboxRunner::type(const std::optional<std::string>& line) {
  if (line) return timed(with_warnings_apart(sandbox_.type(*line)));
  // A terminal signals end of input once. A runtime that reads again without a word has not passed it on yet.
  constexpr int most_repeats = 3;
  Progress progress = sandbox_.end_input();
  for (int repeat = 0; repeat < most_repeats && is_waiting(progress.ending) && progress.output.empty(); ++repeat) {
    progress = sandbox_.end_input();
  }
  return timed(with_warnings_apart(std::move(progress)));
}

FileSet SandboxRunner::stop() {
  FileSet written = given_ ? made_or_changed(sandbox_.collect(), *given_) : FileSet{};
  sandbox_.stop();
  return written;
}

Runner::Disturbance SandboxRunner::disturbance() const {
  if (program_.escapes_supplied_chance || !sandbox_.protections().supplies_chance) return Disturbance::chance_and_time;
  return program_.may_show_addresses() && !sandbox_.protections().fixes_addresses ? Disturbance::addresses
                                                                                  : Disturbance::none;
}

void SandboxRunner::let_time_pass() {
  using namespace std::chrono;
  // The clock that programs read lags by a tick of the kernel.
  std::this_thread::sleep_until(ceil<seconds>(system_clock::now()) + 15ms);
}

}  // namespace viva
