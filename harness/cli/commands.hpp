#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "model/protections.hpp"

/// Each command returns its exit status, and throws where that would be 2 with nothing to report.
namespace viva {

enum ExitStatus : int { all_passed = 0, some_failed = 1, our_fault = 2, to_review = 3 };

/// What this build of Viva knows about itself.
struct Installation {
  std::string version;
  std::string shipped_labs;
};

struct CheckOptions {
  std::string lab;
  std::string submission = ".";
  std::string format = "text";
  std::string only_case;
};

struct GradeOptions {
  std::string lab;
  std::string submissions;
  std::string out;
  std::string marks;
  std::string roster;
  std::vector<std::string> columns;
  std::optional<double> max_grade;
  /// 0 for one per core.
  std::size_t jobs = 0;
  bool unconfined = false;
};

struct InitOptions {
  std::string folder;
  std::string solution;
};

struct RecordOptions {
  std::string lab;
  std::string name;
  bool update = false;
};

/// Tells the user when silence has to stand in for seeing a wait.
void mention_guessing(const Protections& protections);

ExitStatus run_check(const CheckOptions& options, const Installation& installation);
ExitStatus run_grade(const GradeOptions& options, const Installation& installation);
ExitStatus run_doctor();

ExitStatus run_init(const InitOptions& options);
ExitStatus run_record(const RecordOptions& options, const Installation& installation);
ExitStatus run_verify(const std::string& lab, const Installation& installation);

}  // namespace viva
