#pragma once

#include <vector>

#include "base/model/transcript.hpp"
#include "running/dialogue/play.hpp"
#include "running/dialogue/runner.hpp"

namespace viva {

/// Notes each dialogue that is played through it.
class RecordingRunner : public Runner {
 public:
  explicit RecordingRunner(Runner& inner) : inner_(inner) {}

  Progress start(const RunSettings& settings) override {
    dialogues.push_back({.run = settings});
    return noted({}, inner_.start(settings));
  }
  Progress type(const std::optional<std::string>& line) override {
    return noted({.kind = line ? Turn::Kind::line : Turn::Kind::end_of_input, .input = line.value_or("")},
                 inner_.type(line));
  }
  FileSet stop() override { return inner_.stop(); }
  Disturbance disturbance() const override { return inner_.disturbance(); }
  void let_time_pass() override { inner_.let_time_pass(); }

  std::vector<Transcript> dialogues;

 private:
  Progress noted(Turn turn, Progress progress) {
    add_turn(dialogues.back(), std::move(turn), progress);
    return progress;
  }

  Runner& inner_;
};

}  // namespace viva
