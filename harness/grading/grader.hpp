#pragma once

#include <functional>
#include <string>
#include <vector>

#include "intake/class_reader.hpp"
#include "model/lab.hpp"
#include "model/marks.hpp"
#include "model/result.hpp"
#include "process/sandbox.hpp"
#include "toolchain/builder.hpp"

namespace viva {

/// Grades submissions against one lab. A fault while grading one becomes that one's `error` verdicts.
class Grader {
 public:
  /// Throws when the machine cannot run programs at all.
  Grader(Lab lab, const std::vector<fs::path>& private_paths);

  /// With what came from the reference, once something has been graded.
  const Lab& lab() const { return lab_; }
  const Protections& protections() const { return sandbox_.protections(); }

  /// Both throw FileError when the lab's reference is at fault.
  Result check(const fs::path& submission);
  /// `on_graded` is called from the workers, one call at a time.
  Result grade(const std::vector<ClassEntry>& entries, const Marks& marks, std::size_t jobs,
               const std::function<void(const SubmissionResult&)>& on_graded);

 private:
  Result empty_result() const;

  Lab lab_;
  IntakeRules intake_rules_;
  SandboxPolicy policy_;
  Sandbox sandbox_;
  Builder builder_;
};

/// Keeps `private_paths` from programs, and the lab, its reference, the cache and the home folder.
SandboxPolicy policy_for(const Lab& lab, const std::vector<fs::path>& private_paths);

/// The cores that this process may use.
std::size_t available_cores();

}  // namespace viva
