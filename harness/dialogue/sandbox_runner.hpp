#pragma once

#include <memory>

#include "dialogue/runner.hpp"
#include "process/sandbox.hpp"
#include "toolchain/program.hpp"

namespace viva {

/// The real runner.
class SandboxRunner : public Runner {
 public:
  SandboxRunner(const Program& program, Sandbox& sandbox) : program_(program), sandbox_(sandbox) {}

  Progress start(const RunSettings& settings) override;
  Progress type(const std::optional<std::string>& line) override;
  FileSet stop() override;
  Disturbance disturbance() const override;
  void let_time_pass() override;

 private:
  const Program& program_;
  Sandbox& sandbox_;
  /// The files that the run began with; null unless it has outputs.
  std::shared_ptr<const FileSet> given_;
};

}  // namespace viva
