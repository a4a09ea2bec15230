#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/model/lateness.hpp"

namespace viva {

struct CourseSystem;

/// What settles a roster that Viva cannot read by itself.
struct RosterHints {
  /// Each is ROLE=HEADER.
  std::vector<std::string> columns;
  std::optional<double> maximum;
  /// Picks the assignment among a gradebook's.
  std::string lab_title;
};

/// A course system's list of students, kept whole so that it can be handed back with marks in it.
struct Roster {
  struct Row {
    std::size_t line = 0;
    std::vector<std::string> cells;
    /// What the download knows this student by; "" for a row that is no student's.
    std::string id;
    std::vector<std::string> other_ids;
    std::string name;
    std::string group;
    /// What marks are scaled to; absent for the lab's own maximum.
    std::optional<double> maximum;
    bool is_excused = false;
    HandIn hand_in;
  };

  /// Never null once the roster is read.
  const CourseSystem* system = nullptr;
  std::vector<std::string> header;
  std::vector<Row> rows;
  /// The columns that take the mark and the comment.
  std::size_t grade = 0;
  std::optional<std::size_t> comment;
  /// For a gradebook of many assignments: the only columns to upload, in order, and then only for the students who are
  /// marked. So an upload can neither undo changes to other assignments nor erase a grade with a blank.
  std::vector<std::size_t> uploaded_columns;
  bool decimal_comma = false;
};

}  // namespace viva
