#pragma once

#include <optional>
#include <vector>

#include "code/sources/source_tree.hpp"
#include "marking/examine/examination.hpp"
#include "marking/explain/instrumented.hpp"
#include "marking/explain/native_faults.hpp"
#include "marking/explain/own_code.hpp"
#include "marking/explain/trail_follower.hpp"

namespace viva {

/// Tells where in the student's code one program's failures come from. It builds and runs nothing until it must.
class Explainer {
 public:
  /// `sources` are the student's own. All four must outlive it.
  Explainer(const Program& program, const Sources& sources, Builder& builder, Sandbox& sandbox);

  /// Adds a diagnosis to each crash and hang that it can, and a trail to each wrong output. It takes the lab's own
  /// files out of the traces. It leaves the `known` findings alone, and changes no outcome. A fault of its own is told
  /// to staff.
  void explain(const Lab& lab, Findings& findings, const Findings& known);

  bool checks_memory() const { return language_ == nullptr || is_native(); }
  /// Takes back the pass of each `clean-memory` case in whose dialogues the tools find a fault. Never throws.
  void check_memory(Examination& examination);

 private:
  /// Throws for a missing tool.
  std::optional<Finding> memory_fault_in(std::vector<Transcript> dialogues);
  void explain(const Case& failed, Finding& finding);
  std::optional<Diagnosis> diagnose(FindingKind fault, const Transcript& dialogue);
  std::optional<Diagnosis> from_the_runtimes_trace(const Transcript& dialogue);
  std::optional<Diagnosis> of_a_hang(const Transcript& dialogue);
  /// Stops it after `time`. `got_there` is false if it had not reached the last input by then.
  struct HangReport {
    std::optional<Diagnosis> diagnosis;
    bool got_there = true;
  };
  HangReport look_at_a_hang(const Transcript& dialogue, std::chrono::milliseconds time);
  void hide_the_labs_frames(Transcript& transcript) const;
  bool is_native() const { return language_ != nullptr && language_->shows_addresses; }

  const Program& program_;
  const Sources& sources_;
  Sandbox& sandbox_;
  /// Also under a lab's own commands. Null for a ready executable.
  const Language* language_;
  OwnCode code_;
  Instrumented tools_;
  NativeFaults native_;
  /// Absent for a program whose sources Viva did not build.
  std::optional<TrailFollower> trails_;

  struct Diagnosed {
    FindingKind fault;
    Transcript dialogue;
    std::optional<Diagnosis> found;
  };
  std::vector<Diagnosed> done_;
  std::vector<Place> known_hangs_;
  int long_looks_left_ = 3;
};

}  // namespace viva
