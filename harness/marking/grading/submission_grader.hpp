#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/model/case.hpp"
#include "base/model/file_set.hpp"
#include "base/model/finding.hpp"
#include "base/model/lab.hpp"
#include "base/model/result.hpp"
#include "base/model/submission.hpp"
#include "code/sources/entry_points.hpp"
#include "marking/examine/examination.hpp"
#include "running/toolchain/builder.hpp"
#include "running/toolchain/programs.hpp"

namespace viva {

/// Takes one submission through all cases. Never throws: a fault of Viva or the machine becomes `error` verdicts.
class SubmissionGrader {
 public:
  /// Reads the submission and repairs it.
  SubmissionGrader(const Lab& lab, const std::function<Submission()>& read, AsideAnswers answers, Builder& builder,
                   Sandbox& sandbox);

  /// Builds it now, if that does not need what the lab takes from its reference. Otherwise it is built on first need,
  /// so that one whose verdicts are all kept is not built at all.
  void build_early();

  /// Tries out the tool of its program in another sandbox, so that a first build need not wait for that afterwards.
  /// It may run beside `build_early`.
  void probe_early(Sandbox& spare) const;

  struct Options {
    /// Its verdicts are kept where nothing that they rest on has changed. Null for none.
    const SubmissionResult* earlier = nullptr;
    /// Replies are remembered, and runtimes start warm.
    bool in_runs = false;
    /// Idle ones, in which dialogues can be played side by side. They serve only with `in_runs`.
    std::vector<Sandbox*> spare_sandboxes;
    /// Hands on the program of the lab's last case once it has been examined, which saves building it again.
    std::function<void(const Program&)> on_examined;
  };
  SubmissionResult grade(const PreparedLab& lab, const Options& options);

 private:
  void take_in(const Lab& lab, Submission submission);
  bool has_a_choice() const { return entry_points_.all.size() > 1; }
  /// A fault of the machine becomes the build's finding.
  const Programs::Made& program_for(const Target& target);
  Programs::Made chosen_program(const PreparedLab& lab);
  void note(const Build& build, bool is_shown);
  Examination examine(const PreparedLab& lab, Findings known, const Options& options);
  /// `examinee` has all but its program.
  Examination examine_built(const PreparedLab& lab, const Built& built, Examinee examinee, const Findings& known,
                            const Options& options);

  AsideAnswers answers_;
  Builder& builder_;
  Sandbox& sandbox_;
  SubmissionResult result_;
  /// On the way in and of the builds.
  Notes notes_;
  EntryPoints entry_points_;
  bool encoding_is_unsure_ = false;
  bool has_main_program_ = false;
  /// Absent where it has no files to speak of. `obstacle_` then says why.
  std::optional<Programs> programs_;
  Programs::Made obstacle_;
};

/// The one of several programs that is to be marked; null if a person must say. `case_count` is the number of the lab's
/// `cases_for_choosing`. `passes` builds a program, and counts how many of those it passes.
const EntryPoint* choose_program(const EntryPoints& found, std::size_t case_count,
                                 const std::function<std::size_t(const EntryPoint&)>& passes);

/// Groups the cases by their key, in an order in which each comes after those that it rests on. A key has more than
/// one group only where that order takes it.
std::vector<std::vector<const Case*>> batches_of(const std::vector<Case>& cases,
                                                 const std::function<std::string(const Case&)>& key_of);

/// What a verdict rests on besides the lab, the submission and its tools.
std::string digest_of_setting(const AsideAnswers& answers, const Protections& protections);

/// The verdicts of `earlier` that a new run would only repeat, by the present names of their cases.
std::map<std::string, CaseResult> still_standing(const Lab& lab, const SubmissionResult* earlier,
                                                 const std::string& basis);

/// Keeps a flood of output from filling memory and the results.
Finding shortened(Finding finding);

/// As much of a submission's sources as its result holds.
FileSet excerpts_of(const FileSet& sources);

}  // namespace viva
