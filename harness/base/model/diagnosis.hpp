#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/model/names.hpp"

namespace viva {

/// A line of the student's own code.
struct Place {
  std::string file;
  /// From 1; 0 for a fault that lies in no line of the student's.
  std::size_t line = 0;
  /// "" outside any function, or in one without a name.
  std::string function;
  /// The line as it is written.
  std::string code;
  bool operator==(const Place&) const = default;
};

// clang-format off
/// What a tool showed to be wrong. The comments name the values of a Diagnosis that a mistake uses; any may be unknown.
NAMED_ENUM(Mistake,
  unknown,
  null_pointer,  // `name`
  null_value,    // `name`; `value`: the language's word for it
  unset_pointer,
  bad_pointer,
  index_outside,  // `name`, `value`, `size`
  outside_array,  // `name`; `value`: "before" or "past"
  outside_block,  // `value` the same; `size` in bytes; `origin`
  empty_container,
  bad_iterator,
  missing_key,  // `value`
  division_by_zero,
  endless_recursion,
  stack_too_small,
  missing_ampersand,
  missing_return,
  unset_value,      // `name`
  used_after_free,  // `origin`: where it was freed
  freed_twice,      // the same
  bad_free,
  mismatched_free,  // `origin`
  overlapping_copy,
  leak,              // `size` in bytes
  failed_assertion,  // `value`
  not_a_number,      // `value`
  no_more_input,
  uncaught,  // `value`: the error

  // The line printed the right thing in the wrong form.
  misprint,
  // Where a program was when it was stopped.
  in_loop,
  in_recursion,
  at_line,

  // Why it does not build.
  missing_std,      // `name`
  missing_include,  // `name`; `value`: the line to add
  missing_semicolon,
  missing_colon,
  bad_indentation,
  unclosed,    // `value`: the bracket or quote
  misspelt,    // `name`; `value`: what was meant
  undeclared  // `name`
)
// clang-format on

/// Where a finding comes from in the source, and why. It holds no sentence of Viva's.
struct Diagnosis {
  /// How it bears on the finding.
  enum class Bearing {
    /// The program ended here.
    direct,
    /// It went wrong here, and ended later.
    earlier,
    /// It may be the cause, and the finding does not rest on it.
    advice,
  };
  /// A variable of that line. One that holds items has their number as its value.
  struct Variable {
    std::string name;
    std::string value;
    bool holds_items = false;
  };

  Mistake mistake = Mistake::unknown;
  std::string name;
  std::string value;
  std::string size;
  /// The runtime's name for the error.
  std::string error;
  Place place;
  Place origin;
  std::vector<Variable> variables;
  Bearing bearing = Bearing::direct;
};

}  // namespace viva
