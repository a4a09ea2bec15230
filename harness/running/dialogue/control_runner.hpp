#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "running/dialogue/runner.hpp"

namespace viva {

/// Runs the program under other settings than it is asked to, and counts the time that this takes.
class ControlRunner : public Runner {
 public:
  using Change = std::function<void(RunSettings&)>;

  class OutOfTime : public std::runtime_error {
   public:
    OutOfTime() : std::runtime_error("the time for control runs is used up") {}
  };

  /// Once `time_left` is used up, it throws OutOfTime in place of going on.
  ControlRunner(Runner& inner, Change change, std::chrono::milliseconds* time_left)
      : inner_(inner), change_(std::move(change)), time_left_(time_left) {}

  Progress start(const RunSettings& settings) override {
    RunSettings changed = settings;
    change_(changed);
    return counted([&] { return inner_.start(changed); });
  }
  Progress type(const std::optional<std::string>& line) override {
    return counted([&] { return inner_.type(line); });
  }
  FileSet stop() override { return inner_.stop(); }
  Disturbance disturbance() const override { return inner_.disturbance(); }

 private:
  Progress counted(const std::function<Progress()>& step) {
    if (time_left_->count() <= 0) {
      inner_.stop();
      throw OutOfTime();
    }
    Progress progress = step();
    *time_left_ -= progress.spent;
    return progress;
  }

  Runner& inner_;
  Change change_;
  std::chrono::milliseconds* time_left_;
};

}  // namespace viva
