#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace viva {

/// A course system's list of students, kept whole so that it can be handed back with marks in it.
struct Roster {
  enum class System { moodle, canvas, other };
  struct Row {
    std::vector<std::string> cells;
    /// What the download knows this student by; "" for a row that is no student's.
    std::string id;
    std::string name;
    std::string group;
    /// What marks are scaled to; absent for the lab's own maximum.
    std::optional<double> maximum;
  };

  System system = System::other;
  std::vector<std::string> header;
  std::vector<Row> rows;
  /// Columns. Another system's roster may have none for the grade yet.
  std::optional<std::size_t> grade;
  std::optional<std::size_t> comment;
  /// For Canvas: the columns that say who the student is, in the order that its import wants.
  std::vector<std::size_t> identity_columns;
  bool decimal_comma = false;
};

}  // namespace viva
