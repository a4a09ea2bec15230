#pragma once

#include <deque>
#include <vector>

#include "running/dialogue/remembering_runner.hpp"

namespace viva {

/// Several runners of one program that share what they remember. By itself it acts as the first of them.
class RunnerPool : public Runner {
 public:
  /// `real` must not be empty.
  explicit RunnerPool(const std::vector<Runner*>& real);

  Progress start(const RunSettings& settings) override { return runners_.front().start(settings); }
  Progress type(const std::optional<std::string>& line) override { return runners_.front().type(line); }
  FileSet stop() override { return runners_.front().stop(); }
  Disturbance disturbance() const override { return runners_.front().disturbance(); }
  void let_time_pass() override { runners_.front().let_time_pass(); }
  Runner& without_memory() override { return runners_.front().without_memory(); }
  void side_by_side(std::size_t count, const std::function<bool(std::size_t, Runner&)>& work) override;

 private:
  Replies replies_;
  std::deque<RememberingRunner> runners_;
};

}  // namespace viva
