#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "code/sources/source_tree.hpp"
#include "marking/examine/examinee.hpp"
#include "marking/examine/profile.hpp"

namespace viva {

/// Does `work`, and turns an exception into a finding.
std::optional<Finding> obstacle_to(const std::function<void()>& work);

/// Examines cases through one runner. It calibrates on first need, and for itself, so nothing that another runner
/// showed reaches its findings. Never throws.
class CaseExaminer {
 public:
  CaseExaminer(const PreparedLab& lab, const Examinee& examinee, Runner& runner)
      : lab_(lab), examinee_(examinee), runner_(runner) {}

  const Profile& profile();
  bool is_calibrated() const { return profile_.has_value(); }

  Finding examine(const Case& examined) { return examine(examined, runner_); }
  /// Through another runner of the same kind.
  Finding examine(const Case& examined, Runner& runner);
  /// Side by side, where the runner can. The findings are in the order of the cases.
  std::vector<Finding> examine(const std::vector<const Case*>& cases);

 private:
  const PreparedLab& lab_;
  const Examinee& examinee_;
  Runner& runner_;
  std::optional<Profile> profile_;
};

}  // namespace viva
