#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/model/lab.hpp"
#include "base/model/lateness.hpp"
#include "base/model/protections.hpp"
#include "base/model/rubric.hpp"
#include "base/model/verdict.hpp"

namespace viva {

/// So that ten cases of 0.1 make 1.
double without_rounding_noise(double points);

struct CaseResult {
  CaseHeading heading;
  std::vector<std::string> arguments;
  std::vector<std::string> command;
  Verdict verdict;
  /// Set when the instructor decided the case. The verdict is then a pass or a fail to match.
  struct Decision {
    double points = 0;
    Outcome in_place_of = Outcome::review;
    /// The instructor's own words, or "".
    std::string reason;
  };
  std::optional<Decision> decision;
  /// Set for a case that was left open only because one that it needs was. It follows the instructor's decision on
  /// that.
  struct Wait {
    std::vector<std::string> needs;
    std::string otherwise;
    /// What Viva found in this case itself, and the case that it first waited for.
    Verdict own;
    std::string awaited;
  };
  std::shared_ptr<const Wait> wait;
  /// Sentences that cost nothing.
  std::vector<std::string> advice;

  /// Nothing while a person must decide, or when Viva was at fault.
  std::optional<double> score() const;
};

struct ManualResult {
  ManualItem item;
  /// Nothing until the instructor has marked it.
  std::optional<double> score;
};

constexpr const char* end_of_a_cut_source = "\n[… cut]\n";

struct SubmissionResult {
  std::string id;
  /// The student's or team's, where the download or the roster gives it.
  std::string name;
  /// A short digest of the files that were handed in.
  std::string fingerprint;
  /// The student's source files, for the instructor to read; long ones are cut.
  FileSet sources;
  /// Where each source lay as it was handed in, before any repair moved or renamed it. Not stored.
  std::map<std::string, std::string> origins;
  /// The compiler or interpreter that was used: its version and path.
  std::string toolchain;
  std::vector<std::string> notes;
  /// The compiler's, as advice; they cost nothing.
  std::string warnings;
  std::vector<CaseResult> cases;
  std::vector<ManualResult> manual;
  /// Only `grade` counts the manual items.
  bool counts_manual = false;
  /// The instructor's: a mark in place of the sum, a comment for the student, and whose mark this one shares.
  std::optional<double> overridden;
  std::string comment;
  std::string same_as;
  std::vector<LineRemark> remarks;
  /// For one who shares a mark: the outline of what they handed in themselves. Not stored.
  std::shared_ptr<const SubmissionResult> own_work;
  /// They share a partner's work, but have points of their own that give another mark. Not stored.
  bool differs_from_partner = false;
  /// Absent when neither the download nor the roster tells.
  std::optional<Lateness> lateness;
  /// The instructor's: more time, and points that are added to the sum.
  std::optional<ExtraTime> extension;
  std::optional<double> adjust;
  /// The instructor's marks were made on another version of the submission.
  bool marks_are_stale = false;
  /// By the digest of each marker's points, the fingerprint of the version that they are for.
  std::map<std::string, std::string> marked_versions;
  /// A digest of all outside the lab that can change a verdict: the files, the tools, the machine and Viva itself.
  std::string basis;
  /// Every verdict came from an earlier run.
  bool reused = false;
  /// Set when this is an earlier result, kept because grading it again met this error.
  std::string kept_after_error;

  /// The sum of what is decided.
  double points_earned() const;
  /// What the remarks add to it. They raise no mark above all the points that there are.
  double rubric_points() const;
  /// That sum with the rubric, lateness and the adjustment, and at least 0; or the instructor's mark in its place.
  double score() const;
  /// Each day that has begun since the due time and any extension. Nothing when that is not known.
  std::optional<std::size_t> days_late() const;
  double late_penalty() const { return lateness ? lateness->penalty.value_or(0) : 0; }
  bool awaits_late_penalty() const { return lateness && !lateness->penalty; }
  const SubmissionResult& as_handed_in() const { return own_work ? *own_work : *this; }
  double max_score() const;
  /// With all extra credit.
  double most_points() const;
  bool complete() const;
  /// Complete, and with no mark of the instructor's that wants a second look: it can go to the gradebook.
  bool is_final() const { return complete() && !marks_are_stale; }
  std::size_t count(Outcome outcome) const;
  /// The manual items that count and are not marked yet.
  std::vector<std::string> unmarked() const;
  /// The first case with that outcome, or null.
  const CaseResult* first(Outcome outcome) const;
};

struct Result {
  std::string viva_version;
  std::string lab_title;
  Protections protections;
  /// Sorted by id.
  std::vector<SubmissionResult> submissions;

  bool has_error() const;
};

}  // namespace viva
