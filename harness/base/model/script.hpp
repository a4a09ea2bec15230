#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/text/number.hpp"
#include "base/text/pattern.hpp"

namespace viva {

/// Both ends included.
struct Range {
  double least = 0;
  double most = 0;
  bool holds(double value) const { return value >= least && value <= most; }
};

// What Viva can do in a step.

struct Start {};
struct Send {
  std::string input;
};
/// Types an input that must not be refused.
struct Accept {
  std::string input;
};
struct EndInput {};
/// Types an input that must change nothing.
struct Refuse {
  enum class Which {
    /// `refuse`.
    always,
    /// `refuse-any`: the first of `others` that the program refuses.
    first_of_others,
    /// `refuse-also`: `input`, if the program refuses that when it comes alone.
    if_refused_alone,
  };
  std::string input;
  Which which = Which::always;
  /// With `first_of_others`, the inputs to pick from. With `always`, the step's `like`: a change that one of these also
  /// causes when it is refused is not held against `input`.
  std::vector<std::string> others;
};
/// Types the input again and again until the task is over.
struct Finish {
  std::string input;
  /// How many inputs that may take.
  std::optional<Range> lasts;
};
/// Types nothing; its checks are of the latest reply.
struct Look {};

using Action = std::variant<Start, Send, Accept, EndInput, Refuse, Finish, Look>;

// What can be required of the reply.

struct Mention {
  Number number;
  /// When set, a reply with no number in this range does not show the value at all, and passes.
  std::optional<Range> if_any;
};
/// In this order, with any others between.
struct Numbers {
  std::vector<Number> all;
};
/// The reply shows no number after these.
struct LastNumbers {
  std::vector<Number> all;
};
/// One of these words, phrases or numbers.
struct Says {
  std::vector<std::string> any_of;
};
struct NeverSays {
  std::vector<std::string> none_of;
};
struct Means {
  std::string meaning;
};
/// From this reply on, replies address these in turn.
struct TakeTurns {
  std::vector<std::string> order;
  bool anyone_may_begin = false;
};

/// A Pattern is the whole reply's text. A step's checks are judged in this order, the surest first.
using Check = std::variant<Pattern, Mention, Numbers, LastNumbers, Says, NeverSays, Means, TakeTurns>;

struct Step {
  Action action;
  std::vector<Check> checks;
  /// Left out when the task is already over.
  bool if_asked = false;

  /// Null for another kind of action.
  template <typename Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&action);
  }
  template <typename Kind>
  bool is() const {
    return as<Kind>() != nullptr;
  }
  /// A program that ends before this step has stopped early.
  bool must_be_typed() const { return !if_asked && !is<Finish>() && !is<Look>(); }
  /// The first check of that kind, or null.
  template <typename Kind>
  const Kind* check() const {
    const auto found =
        std::ranges::find_if(checks, [](const Check& each) { return std::holds_alternative<Kind>(each); });
    return found == checks.end() ? nullptr : &std::get<Kind>(*found);
  }
  /// "" for an action that types no line.
  std::string input() const {
    return std::visit(
        [](const auto& each) -> std::string {
          if constexpr (requires { each.input; }) {
            return each.input;
          } else {
            return "";
          }
        },
        action);
  }
};

/// `transcript`, `input` and `steps` all become this. The first step is the start.
using Script = std::vector<Step>;

template <typename Kind>
bool has_step(const Script& script) {
  return std::ranges::any_of(script, &Step::is<Kind>);
}

}  // namespace viva
