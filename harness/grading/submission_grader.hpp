#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "examine/examination.hpp"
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

  /// Otherwise it is built on first need, so that one whose verdicts are all kept is not built at all. This does not
  /// need what the lab takes from its reference.
  const Built& build();

  struct Shortcuts {
    /// Its verdicts are kept where nothing that they rest on has changed. Null for none.
    const SubmissionResult* earlier = nullptr;
    bool remembers_replies = false;
    /// Idle ones, in which dialogues can be played side by side. They serve only with `remembers_replies`.
    std::vector<Sandbox*> spare_sandboxes;
  };
  SubmissionResult grade(const PreparedLab& lab, const Shortcuts& shortcuts);

 private:
  void take_in(const Lab& lab, Submission submission);
  Examination examine(const PreparedLab& lab, const Findings& known, const Shortcuts& shortcuts);

  AsideAnswers answers_;
  Builder& builder_;
  Sandbox& sandbox_;
  SubmissionResult result_;
  FileSet sources_;
  FileSet files_;
  bool encoding_is_unsure_ = false;
  std::optional<Built> built_;
};

}  // namespace viva
