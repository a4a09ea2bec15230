#include "dialogue/sandbox_runner.hpp"

#include <chrono>
#include <thread>

#include "process/spawn.hpp"

namespace viva {

Progress SandboxRunner::start(const RunSettings& settings) {
  const Launch launch = program_.launch_for(settings);
  given_ = settings.outputs.empty() ? nullptr : launch.files;
  try {
    return sandbox_.start(launch);
  } catch (const ExecError& error) {
    if (program_.language) throw;
    throw ForeignProgram(error.what());
  }
}

Progress SandboxRunner::type(const std::optional<std::string>& line) {
  if (line) return sandbox_.type(*line);
  // A terminal signals end of input once. A runtime that reads again without a word has not passed it on yet.
  constexpr int most_repeats = 3;
  Progress progress = sandbox_.end_input();
  for (int repeat = 0; repeat < most_repeats && is_waiting(progress.ending) && progress.output.empty(); ++repeat) {
    progress = sandbox_.end_input();
  }
  return progress;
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
