#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/model/lab.hpp"
#include "base/model/marks.hpp"
#include "base/model/result.hpp"
#include "reading/intake/class_reader.hpp"
#include "running/process/sandbox.hpp"
#include "running/toolchain/builder.hpp"

namespace viva {

struct GradingRun {
  /// Only their answers to asides are used here.
  const Marks* marks = nullptr;
  /// Gives what an earlier run found for an id. What still holds of that is kept.
  std::function<std::optional<SubmissionResult>(const std::string&)> recall;
  /// Takes each result as it finishes, with the earlier one, and gives what the run is to hold of it.
  std::function<SubmissionResult(SubmissionResult, std::optional<SubmissionResult>)> keep;
  /// 0 for `usual_jobs`.
  std::size_t jobs = 0;
  /// Called from the workers, one call at a time.
  std::function<void()> on_graded;
};

struct CheckingRun {
  /// The dialogues that are played side by side. 0 for `usual_jobs`.
  std::size_t jobs = 0;
  /// Called when only the cases are left to do.
  std::function<void()> on_built;
  /// See SubmissionGrader::Options.
  std::function<void(const Program&)> on_examined;
};

/// Grades submissions against one lab. A fault while grading one becomes that one's `error` verdicts.
class Grader {
 public:
  /// Throws when the machine cannot run programs at all.
  Grader(Lab lab, const std::vector<fs::path>& private_paths, bool takes_shortcuts = true, Breakage breakage = {},
         bool keeps_builds = true);

  /// With what came from the reference, once something has been graded.
  const PreparedLab& lab() const { return prepared_.value(); }
  const IntakeRules& intake_rules() const { return intake_rules_; }
  const Protections& protections() const { return sandbox_.protections(); }
  /// Idle between calls.
  Sandbox& sandbox() { return sandbox_; }

  /// Both throw FileError when the lab's reference is at fault.
  Result check(const fs::path& submission, const CheckingRun& run = {});
  Result grade(const std::vector<ClassEntry>& entries, const GradingRun& run);

 private:
  SubmissionResult grade_entry(const ClassEntry& entry, const GradingRun& run, Sandbox& sandbox);
  Result empty_result() const;
  /// Null where the machine cannot confine another as well as the first.
  std::unique_ptr<Sandbox> another_sandbox() const;

  Lab lab_;
  std::optional<PreparedLab> prepared_;
  bool takes_shortcuts_;
  IntakeRules intake_rules_;
  SandboxPolicy policy_;
  Sandbox sandbox_;
  std::unique_ptr<Cache> cache_;
  Builder builder_;
};

/// Keeps `private_paths` from programs, and the lab, its reference, the cache and the home folder.
SandboxPolicy policy_for(const Lab& lab, const std::vector<fs::path>& private_paths, Breakage breakage = {});

bool is_past_due(const Lab& lab, std::chrono::system_clock::time_point now);

/// Removes the cases that a student may not see at `now`, so that nothing can run, count or name them.
void keep_visible_cases(Lab& lab, std::chrono::system_clock::time_point now);

/// Keeps only the case of that name and, unreported, those that it needs. Throws FileError, with the nearest name, when
/// there is none.
void keep_named_case(Lab& lab, const std::string& name);

}  // namespace viva
