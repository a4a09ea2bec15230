#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "running/dialogue/runner.hpp"

namespace viva {

/// What one program has replied, as a tree of inputs for each of its settings. Safe to share among threads.
class Replies {
 public:
  /// A point in a run. Points stay valid as long as the tree.
  struct Point {
    Progress progress;
    std::map<std::optional<std::string>, Point> next;
    /// Running out of time may be a matter of luck, so it is known only once it has been seen twice.
    bool is_known = true;
  };

  /// The start of a run, or what follows `from`. With `learnt`, adds it. Null for what is unknown or does not fit.
  Point* start(const RunSettings& settings, const Progress* learnt = nullptr);
  Point* after(Point& from, const std::optional<std::string>& line, const Progress* learnt = nullptr);

 private:
  template <typename Key>
  Point* find_or_add(std::map<Key, Point>& points, const Key& key, const Progress* learnt);

  std::mutex mutex_;
  std::map<RunSettings, Point> starts_;
  std::uint64_t room_ = 8 * megabyte;
};

/// Answers from memory for as long as it can, and only then starts the program and catches up. Since runs repeat, a
/// dialogue is played once, a long one serves its beginnings, and a hang is sat out at most twice.
class RememberingRunner : public Runner {
 public:
  RememberingRunner(Runner& real, Replies& replies) : real_(real), replies_(replies) {}

  Progress start(const RunSettings& settings) override;
  Progress type(const std::optional<std::string>& line) override;
  FileSet stop() override;
  Disturbance disturbance() const override { return real_.disturbance(); }
  void let_time_pass() override { real_.let_time_pass(); }
  Runner& without_memory() override { return real_.without_memory(); }

 private:
  Runner& real_;
  Replies& replies_;
  RunSettings settings_;
  /// What was answered from memory in this run, and so is still to be typed.
  std::vector<std::optional<std::string>> owed_;
  bool is_running_ = false;
  /// Null once this run has left what can be remembered.
  Replies::Point* point_ = nullptr;
};

}  // namespace viva
