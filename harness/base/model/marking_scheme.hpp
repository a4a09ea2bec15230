#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "base/model/lateness.hpp"
#include "base/model/rubric.hpp"

namespace viva {

struct Lab;

/// All that marks files and reports need to know of a lab. A shard carries it, so that a merge needs no lab.
struct MarkingScheme {
  struct Item {
    std::string name;
    double points = 0;
  };

  std::string title;
  /// Of the lab and all its cases.
  std::string digest;
  std::optional<std::chrono::system_clock::time_point> due;
  TimeZone zone;
  std::optional<LatePolicy> late;
  std::vector<Item> cases;
  std::vector<Item> manual;
  Rubric rubric;
  /// Answers to asides need a warm-up.
  bool warms_up = false;
};

MarkingScheme marking_scheme_of(const Lab& lab);

}  // namespace viva
