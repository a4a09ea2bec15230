#pragma once

#include <functional>
#include <random>
#include <string>
#include <vector>

#include "base/model/lab.hpp"
#include "base/model/verdict.hpp"
#include "running/dialogue/runner.hpp"

namespace viva::test {

/// What a program that lives in the test has of the world. Its random numbers follow the run's seed.
class Console {
 public:
  Console(const RunSettings& settings, const std::vector<std::string>& inputs)
      : whole_input(settings.input ? settings.input->content : ""),
        run(settings),
        inputs_(inputs),
        random_(settings.circumstances.seed) {}

  /// Its stdin and stderr, in a case without a dialogue.
  std::string whole_input;
  std::string errors;

  const RunSettings& run;
  /// What its runner reports of this reply.
  Interference interference;
  std::chrono::milliseconds spent{0};

  void print(const std::string& text) {
    if (read_ == inputs_.size()) reply_ += text;
  }
  void say(const std::string& line) { print(line + "\n"); }
  std::string ask(const std::string& prompt);
  /// Dies of an uncaught error on anything but a whole number.
  int ask_number(const std::string& prompt);
  /// From 0 to `count` - 1.
  int draw(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
  [[noreturn]] static void end(Ending ending) { throw ending; }
  [[noreturn]] void throw_error(const std::string& error);

  /// What it printed after the last of its inputs.
  const std::string& reply() const { return reply_; }

 private:
  const std::vector<std::string>& inputs_;
  std::size_t read_ = 0;
  std::mt19937 random_;
  std::string reply_;
};

using InMemoryProgram = std::function<void(Console&)>;

/// Runs the function from its start for each reply, on all inputs so far, so it needs neither process nor thread.
class InMemoryRunner : public Runner {
 public:
  explicit InMemoryRunner(InMemoryProgram program) : program_(std::move(program)) {}

  Progress start(const RunSettings& settings) override;
  Progress type(const std::optional<std::string>& line) override;
  FileSet stop() override { return {}; }
  Disturbance disturbance() const override { return disturbed_by; }
  void let_time_pass() override { ++seconds; }

  /// With any but `none`, the seed does not reach the program, whose numbers differ by launch or else by second.
  Disturbance disturbed_by = Disturbance::none;
  std::uint32_t launches = 0;
  std::uint32_t seconds = 0;

 private:
  Progress run();

  InMemoryProgram program_;
  RunSettings settings_;
  std::vector<std::string> inputs_;
};

/// A lab that takes nothing from a reference, given without its "viva: 1" line.
PreparedLab lab_from(const std::string& yaml);
/// The verdicts in the order of the lab's cases.
std::vector<Verdict> verdicts_on(const PreparedLab& lab, Runner& runner);
std::vector<Verdict> verdicts_on(const std::string& lab, const InMemoryProgram& program);
/// For a lab of one case, whose keys are given without indentation and without a name.
Verdict verdict_on_case(const std::string& keys, const InMemoryProgram& program);

}  // namespace viva::test
