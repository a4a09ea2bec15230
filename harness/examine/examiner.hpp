#pragma once

#include <optional>
#include <string>
#include <vector>

#include "examine/sitting.hpp"
#include "model/verdict.hpp"

namespace viva {

/// Takes one program through a lab's cases. Faults of Viva or the machine are exceptions.
class Examiner {
 public:
  /// What the warm-up finds is added to `notes`.
  Examiner(const Lab& lab, const Program& program, Sandbox& sandbox, AsideAnswers answers,
           std::vector<std::string>& notes)
      : sitting_(lab, program, sandbox), answers_(std::move(answers)), notes_(notes) {}

  Verdict examine(const Case& examined);

 private:
  Verdict attempt(const Case& examined);
  Verdict examine_dialogue(const Case& examined);
  bool is_unsettled(const Case& examined) const;

  Sitting sitting_;
  AsideAnswers answers_;
  std::vector<std::string>& notes_;
  bool warmed_up_ = false;
  /// Set when the warm-up did not get into the task.
  std::optional<Verdict> locked_out_;
};

}  // namespace viva
