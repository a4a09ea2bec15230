#pragma once

#include <vector>

#include "base/model/finding.hpp"
#include "marking/examine/case_examiner.hpp"
#include "marking/examine/controls.hpp"
#include "marking/examine/examinee.hpp"
#include "marking/judge/exchanges.hpp"
#include "running/dialogue/runner.hpp"

namespace viva {

/// The pass that makes a lost point rest on proof. A loss in a run stands only when it
///   1. came from a plain start,
///   2. met nothing that the confinement denied or the machine lacks,
///   3. repeats, and
///   4. does not go away in a control run.
/// One serves all the cases of one program.
class Confirmation {
 public:
  /// `plain` examines through the examinee's own runner.
  Confirmation(const PreparedLab& lab, const Examinee& examinee, CaseExaminer& plain)
      : examinee_(examinee),
        runner_(*std::get<Runner*>(examinee.program)),
        plain_(plain),
        controls_(lab, examinee, runner_) {}

  /// Takes a finding for each case, and gives the ones that stand. Never throws.
  std::vector<Finding> confirm_losses(const std::vector<const Case*>& cases, std::vector<Finding> findings);

 private:
  /// Gives, for each case, whether the plain start showed the same dialogue again.
  std::vector<bool> redo_without_warm_starts(const std::vector<const Case*>& cases, std::vector<Finding>& findings);

  const Examinee& examinee_;
  Runner& runner_;
  CaseExaminer& plain_;
  Controls controls_;
};

/// The loss as it is, or a review if its run was refused something or missed something that this machine lacks.
Finding unless_denied(Finding loss, const Examinee& examinee, Runner::Disturbance disturbance);

/// True when the program did the same in two runs on the same inputs.
bool is_repeated(const Transcript& first, const Transcript& again, const Phrasing& phrasing);

struct Loss {
  Finding* finding;
  /// How often its dialogue has been seen to repeat already.
  int repeats = 0;
};

/// The one rule for programs that do not repeat: a dialogue that costs points is played again, and if a replay
/// differs, its finding becomes `unsteady`, which is for a person to decide. Each is held only against its own replays.
void review_what_does_not_repeat(const std::vector<Loss>& losses, const Phrasing& phrasing, Runner& runner);

}  // namespace viva
