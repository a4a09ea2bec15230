#pragma once

#include <map>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/model/case_kinds.hpp"
#include "base/model/dialogue.hpp"
#include "base/model/graph.hpp"
#include "base/model/outcome.hpp"
#include "base/model/transcript.hpp"

namespace viva {

NAMED_ENUM(Visibility, always, after_due, never)

/// What both a lab and a result say about a case.
struct CaseHeading {
  std::string name;
  double points = 1;
  std::vector<std::string> tags;
  std::string hint;
  Visibility visible = Visibility::always;
  /// Its points add to a score but not to the maximum.
  bool extra_credit = false;
  /// The digest of everything in the lab that can change the case's verdict.
  std::string digest;

  /// Whether students may know of it.
  bool is_shown(bool past_due) const {
    return visible == Visibility::always || (visible == Visibility::after_due && past_due);
  }
  bool operator==(const CaseHeading&) const = default;
};

/// Which of a submission's programs a case is about, and what is done with it. By default, the one program that the
/// submission makes as a whole is started.
struct Target {
  /// One that is only compiled or read needs no main function.
  enum class Use { started, compiled, read, called, tested };

  /// Its file or folder; "" for all of the submission.
  std::string program;
  Use use = Use::started;
  /// What a driver of Viva's is to do, for the last two uses.
  std::shared_ptr<const Call> call;
  /// The calls of a case that has several, all of the same function as `call`.
  std::vector<std::shared_ptr<const Call>> other_calls;
  std::shared_ptr<const UnitTests> tests;
  /// A program can print its driver, which must then not hold the calls that are more hidden.
  Visibility visible = Visibility::always;

  bool is_main() const { return program.empty() && use == Use::started; }
  bool is_driven() const { return use == Use::called || use == Use::tested; }
};

/// All that the rest of Viva must know of a case, whatever its kind. The kind's reader fills it in.
struct Needs {
  Target target;
  /// The lab's reference supplies some of what it expects.
  bool reference = false;
  /// It is judged by the student's sources, which can be read although they do not build.
  bool sources = false;
  /// What blocks the other cases, a failed build, is the very thing that it is about.
  bool only_a_build = false;
  /// It keeps all runners busy by itself.
  bool all_runners = false;
  /// What it takes from outside the lab's text. A change to that is a change to the case.
  std::vector<std::shared_ptr<const Bytes>> data;
  /// Where its files lie on the machine. Programs are kept from them.
  std::vector<std::string> own_files;
  /// Those of them that a pack's support files must not give away while the case is hidden.
  std::vector<std::string> secret_files;
  /// A program of the instructor's that it runs, or null.
  std::shared_ptr<const PlayerSource> own_program;
  /// What CI must install for it besides the tools of languages, each as FILE:PACKAGE.
  std::vector<std::string> tools;
  /// What it hands to a program besides the command and arguments of its runs. That may name a support file.
  std::string words;
};

struct Case {
  CaseHeading heading;
  CaseKind kind;
  Needs needs;
  /// Where it stands in the lab file.
  std::size_t line = 0;
  /// Hints that take the place of the heading's for one kind of failure.
  std::map<Reason, std::string> hints;
  /// Its `needs` in the lab: the names of earlier cases that must pass before this one can be tried.
  std::vector<std::string> prerequisites;
  /// An earlier case whose verdict this one takes when one that it needs has failed, or "".
  std::string otherwise;
  /// What it expects holds only for one way of drawing random numbers.
  bool is_by_chance = false;
  /// False for one that runs only because another needs it.
  bool reported = true;
  /// What `verify` should warn of, once the lab is prepared; or "".
  std::string warning;

  /// For what only one kind can do, such as being recorded. Null for another kind.
  template <typename Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&kind);
  }
  /// Null for a kind that does not run the program.
  const RunSettings* run() const;
  /// The one of its runs that the transcript shows, with its whole input. It must have a run.
  RunSettings run_behind(const Transcript& transcript) const;
  const Target& target() const { return needs.target; }
  /// Sets the limits of all its runs.
  void set_limits(const Limits& limits);
  /// A copy whose runs have other random numbers.
  Case reseeded(std::uint32_t offset) const;
  /// Its prerequisites, and `otherwise`.
  std::vector<std::string> rests_on() const;
  /// The dialogues that are written in it.
  std::span<const Dialogue> dialogues() const;
  /// Whether the lab's reference supplies what it expects.
  bool rests_on_reference() const;
};

std::vector<std::string> case_names(const std::vector<Case>& cases);

}  // namespace viva
