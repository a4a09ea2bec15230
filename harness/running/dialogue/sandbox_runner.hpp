#pragma once

#include <chrono>
#include <memory>
#include <utility>

#include "running/dialogue/runner.hpp"
#include "running/process/sandbox.hpp"
#include "running/toolchain/program.hpp"

namespace viva {

/// The real runner.
class SandboxRunner : public Runner {
 public:
  /// With `starts_warm`, runs may be copies of a runtime that has started once.
  SandboxRunner(const Program& program, Sandbox& sandbox, bool starts_warm = false)
      : program_(program), sandbox_(sandbox), starts_warm_(starts_warm) {}

  Progress start(const RunSettings& settings) override;
  Progress type(const std::optional<std::string>& line) override;
  FileSet stop() override;
  Disturbance disturbance() const override;
  void let_time_pass() override;

  /// The processor time of the slowest run since this was last asked.
  std::chrono::milliseconds take_longest_time() { return std::exchange(longest_time_, {}); }

 private:
  Progress timed(Progress progress);

  const Program& program_;
  Sandbox& sandbox_;
  bool starts_warm_;
  /// The files that the run began with; null unless it has outputs.
  std::shared_ptr<const FileSet> given_;
  std::chrono::milliseconds longest_time_{0};
};

}  // namespace viva
