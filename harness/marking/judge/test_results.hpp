#pragma once

#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/model/finding.hpp"

namespace viva {

/// The lab's file cannot be run as it is meant, whatever the student did.
class FaultOfTheTests : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What came of a file of tests, gathered from the runs of its driver. One that ends in a test is started again.
class TestResults {
 public:
  struct Test {
    std::string name;
    /// Absent while it is open, and for one that does not count.
    std::optional<Finding> finding;
    bool is_settled = false;
    bool is_disabled = false;
  };

  /// `tokens` must be unknown to the student's code.
  explicit TestResults(std::string tokens) : tokens_(std::move(tokens)) {}

  static constexpr std::size_t most_tests = 2000;
  /// Enough for a test to be replaced as often as one passes.
  static constexpr std::size_t size_of_tokens = 6 * (2 * most_tests + 2);

  /// For the next run.
  std::string order() const;
  /// Throws where the lab or the machine is at fault.
  void add(const Transcript& run);
  bool are_complete() const { return are_complete_; }

  /// In the order in which they were listed.
  const std::vector<Test>& tests() const { return tests_; }
  /// What stands in place of all results.
  const std::optional<Finding>& obstacle() const { return obstacle_; }

 private:
  /// Null for one that is settled or unknown.
  Test* open(const std::string& id);
  /// Lays the end of a run that did not finish at the test which is to blame.
  void blame(const std::vector<std::string>& started, bool has_settled_some, const Finding& cause);

  std::string tokens_;
  std::vector<Test> tests_;
  std::map<std::string, std::size_t> places_;
  std::optional<Finding> obstacle_;
  bool are_complete_ = false;
};

}  // namespace viva
