#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/model/dialogue.hpp"
#include "base/model/function_cases.hpp"
#include "base/model/graph.hpp"
#include "base/model/outcome.hpp"
#include "base/model/player_case.hpp"
#include "base/model/source_rules.hpp"
#include "base/model/streams.hpp"

namespace viva {

enum class Visibility { always, after_due, never };

template <>
struct Spellings<Visibility> {
  static constexpr std::array names{"always", "after-due", "never"};
};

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

/// Several that must all pass.
struct Dialogues {
  std::vector<Dialogue> all;
};

/// The case that a submission builds.
struct Builds {};

using CaseKind =
    std::variant<Dialogue, Dialogues, Streams, Exploration, PlayerCase, SourceRules, Builds, Call, UnitTests>;

struct Case {
  CaseHeading heading;
  CaseKind kind;
  /// Where it stands in the lab file.
  std::size_t line = 0;
  /// Hints that take the place of the heading's for one kind of failure.
  std::map<Reason, std::string> hints;
  /// The names of earlier cases that must pass before this one can be tried.
  std::vector<std::string> needs;
  /// An earlier case whose verdict this one takes when one that it needs has failed, or "".
  std::string otherwise;
  /// False for one that runs only because another needs it.
  bool reported = true;
  /// The file or folder of a submission that it is about; "" for all of it.
  std::string program;
  /// Whether its program must have a main function. Only a case on the build or the source can do without, and only
  /// where no other case starts that program.
  bool needs_main = true;

  /// Null for another kind of case.
  template <typename Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&kind);
  }
  /// Null for a kind that does not run the program.
  const RunSettings* run() const;
  /// Whether a driver of Viva's starts the student's code.
  bool is_driven() const { return as<Call>() != nullptr || as<UnitTests>() != nullptr; }
  /// Whether it is about the one program that a submission as a whole makes.
  bool is_on_main_program() const { return program.empty() && needs_main && !is_driven(); }
  /// Sets the limits of all its runs.
  void set_limits(const Limits& limits);
  /// Those that it needs, and `otherwise`.
  std::vector<std::string> rests_on() const;
  /// The dialogues that are written in it.
  std::span<const Dialogue> dialogues() const;
  /// Whether the lab's reference supplies what it expects.
  bool rests_on_reference() const;
};

std::vector<std::string> case_names(const std::vector<Case>& cases);

}  // namespace viva
