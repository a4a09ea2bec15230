#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "examine/examiner.hpp"
#include "model/lab.hpp"
#include "model/result.hpp"
#include "model/submission.hpp"
#include "toolchain/builder.hpp"

namespace viva {

/// Takes one submission through all cases. Never throws: a fault of Viva or the machine becomes `error` verdicts.
class SubmissionGrader {
 public:
  /// Reads the submission and repairs it.
  SubmissionGrader(const Lab& lab, const std::function<Submission()>& read, AsideAnswers answers, Builder& builder,
                   Sandbox& sandbox);

  /// Keeps the verdicts of `earlier` where nothing that they rest on has changed.
  void recall(const SubmissionResult& earlier);
  /// Otherwise it is built on first need, so that one whose verdicts are all kept is not built at all. This does not
  /// need what the lab takes from its reference.
  const Built& build();
  SubmissionResult grade(const Assistance& assistance);

 private:
  void take_in(Submission submission);
  Examiner& examiner();
  void work_ahead();
  std::optional<Finding> unmet_need(const Case& needing) const;
  Verdict verdict_of(const Case& graded);
  Finding finding_of(const Case& graded);

  const Lab& lab_;
  AsideAnswers answers_;
  Builder& builder_;
  Sandbox& sandbox_;
  Assistance assistance_;
  SubmissionResult result_;
  FileSet sources_;
  FileSet files_;
  std::optional<Built> built_;
  /// Earlier verdicts by their cases' digests.
  std::map<std::string, Verdict> kept_;
  std::optional<Examiner> examiner_;
  std::map<std::string, Verdict> verdicts_;
};

}  // namespace viva
