#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/model/case_kinds.hpp"
#include "base/model/finding.hpp"
#include "marking/judge/exchanges.hpp"

namespace viva {

/// One line of a driver's report. code/languages/driver.hpp lists them.
struct Event {
  std::string name;
  /// A plain string of the line is a text here.
  std::vector<Value> values;

  std::string text(std::size_t place) const { return place < values.size() ? values[place].text : ""; }
};

struct DriverReport {
  /// Lines that are no event are passed over.
  explicit DriverReport(const Transcript& transcript);

  /// The first of that name, or null.
  const Event* find(std::string_view name) const;
  /// The loss, or a review where it may be due to how the student's script was loaded.
  Finding in_view_of_the_loading(Finding loss) const;

  std::vector<Event> events;
};

/// Why a driver did not get to the end of what it had begun.
Finding cause_of_silence(const Transcript& transcript);

Finding judge_call(const Call& call, const Transcript& transcript, const Phrasing& phrasing = {});

/// Nothing when they are the same.
std::optional<Finding> compare_values(const Value& expected, const Value& actual,
                                      const std::optional<Tolerance>& tolerance);

}  // namespace viva
