#pragma once

#include <optional>
#include <vector>

#include "courses/roster.hpp"
#include "grading/result_store.hpp"
#include "grading/run_inputs.hpp"
#include "model/marks.hpp"

namespace viva {

/// The instructor's roster and marks file, read and checked against the lab and the class.
class Marking {
 public:
  /// Throws FileError for a fault in either, so make this before anything is graded.
  explicit Marking(const RunInputs& inputs);

  const Marks& marks() const { return marks_; }
  const std::optional<Roster>& roster() const { return roster_; }

  /// Leaves out the marks of others than `part`.
  void narrow_to(const std::vector<Student>& part);
  /// Lays the marks, and the roster's names, over what Viva found.
  void lay_over(Result& result, const ResultStore& store);

 private:
  std::optional<Roster> roster_;
  Marks marks_;
};

}  // namespace viva
