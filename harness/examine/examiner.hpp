#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "examine/sitting.hpp"
#include "model/finding.hpp"

namespace viva {

/// Takes one program through a lab's cases. Faults of Viva or the machine are exceptions.
class Examiner {
 public:
  /// What the warm-up finds is added to `notes`.
  Examiner(const Lab& lab, const Program& program, Sandbox& sandbox, AsideAnswers answers,
           std::vector<std::string>& notes, const Assistance& assistance = {})
      : sitting_(lab, program, sandbox, assistance), answers_(std::move(answers)), notes_(notes) {}

  Finding examine(const Case& examined);
  /// Examines these side by side, where that can be done, and keeps their verdicts for `examine`.
  void work_ahead(const std::vector<const Case*>& cases);

 private:
  /// Warms up, the first time.
  bool is_in_the_task();

  Sitting sitting_;
  AsideAnswers answers_;
  std::vector<std::string>& notes_;
  bool warmed_up_ = false;
  /// Set when the warm-up did not get into the task.
  std::optional<Finding> locked_out_;
  std::map<const Case*, Finding> ahead_;
};

}  // namespace viva
