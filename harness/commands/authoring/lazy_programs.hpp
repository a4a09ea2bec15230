#pragma once

#include <string>
#include <vector>

#include "base/model/lab.hpp"

namespace viva {

/// A case that a program passes without doing the task.
struct LazyPass {
  std::string name;
  struct {
    std::string name;
    /// What the lab's author can do about it.
    std::string remedy;
  } program;
  /// The case is meant to check an answer. Otherwise it may be right to ask for nothing there.
  bool is_a_fault = false;
};

/// Tries a program that prints nothing, one that prints every number, and the reference's functions with empty
/// bodies. Each case stands at most once.
std::vector<LazyPass> passes_of_lazy_programs(const PreparedLab& lab);

}  // namespace viva
