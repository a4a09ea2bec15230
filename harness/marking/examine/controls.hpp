#pragma once

#include <chrono>
#include <optional>
#include <set>
#include <utility>

#include "marking/examine/case_examiner.hpp"
#include "running/dialogue/control_runner.hpp"
#include "running/dialogue/remembering_runner.hpp"

namespace viva {

/// Plays one program's lost cases as a person at a terminal would meet them, to see whether Viva caused the loss.
/// With a running clock that costs no more than any run, so each case gets it. Real sleeps and the lack of a limit for
/// each reply cost real time, so one dialogue is tried for each kind of loss, and the cases only if that differs.
class Controls {
 public:
  Controls(const PreparedLab& lab, const Examinee& examinee, Runner& runner);

  /// The loss if it stands, and otherwise what takes its place.
  Finding settle(const Case& lost, const Finding& loss, const Phrasing& phrasing);

 private:
  /// One way of running the program, with its own memory of replies and its own calibration.
  struct Way {
    Way(const PreparedLab& lab, const Examinee& examinee, Runner& real, const ControlRunner::Change& change,
        std::chrono::milliseconds* time_left)
        : changed(real, change, time_left), remembering(changed, replies), examiner(lab, examinee, remembering) {}

    ControlRunner changed;
    Replies replies;
    RememberingRunner remembering;
    CaseExaminer examiner;
  };

  /// What a control finds counts only if it repeats.
  struct Control {
    Control(const PreparedLab& lab, const Examinee& examinee, Runner& real, const ControlRunner::Change& changing)
        : change(changing),
          first(lab, examinee, real, change, &time_left),
          second(lab, examinee, real, change, &time_left) {}

    ControlRunner::Change change;
    std::chrono::milliseconds time_left{20'000};
    Way first;
    Way second;
  };

  enum class Likeness { same, same_but_for_numbers, different };

  Likeness replay_in_real_time(const Transcript& lost, const Phrasing& phrasing);
  /// Nothing when the control could not be played to its end.
  std::optional<Finding> examine_under(Control& control, const Case& lost, const Finding& loss);
  bool turns_on_the_clocks_value(const Case& lost, const Finding& loss, const Finding& in_control, int moments);

  const PreparedLab& lab_;
  const Examinee& examinee_;
  Runner& real_;
  std::chrono::milliseconds time_for_replays_{6'000};
  std::chrono::milliseconds time_for_moments_{10'000};
  Control running_clock_;
  Control real_time_;
  /// The kinds and causes of loss that have come about in real time too.
  std::set<std::pair<FindingKind, FindingKind>> upheld_;
  /// The kinds of loss that a control has shown to be Viva's.
  std::set<FindingKind> overturned_;
  /// Once a replay has gone otherwise, no other serves for more than its own case.
  bool has_differed_ = false;
};

}  // namespace viva
