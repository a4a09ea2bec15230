#pragma once

#include <optional>
#include <string>

#include "grading/result_folder.hpp"
#include "grading/shards.hpp"
#include "model/marks.hpp"
#include "model/roster.hpp"

namespace viva {

/// The last step of `grade` and `merge`: lays the instructor's marks over what Viva found, and writes every report.
class ClassReports {
 public:
  /// Throws FileError for a fault in the roster or the marks, so make this before anything is graded.
  explicit ClassReports(const RunInputs& inputs);

  const Marks& marks() const { return marks_; }
  /// Throws FileError when writing to `folder` would lose marks of the instructor's.
  void require_no_loss(const ResultFolder& folder) const;
  /// Leaves out what takes the whole class: the uploads, and the marks of others than `part`.
  void narrow_to(const std::vector<Student>& part);

  /// Gives the text that ends the run.
  std::string write(Result& result, ResultFolder& folder);

 private:
  class FeedbackZip;

  const RunInputs& inputs_;
  std::optional<Roster> roster_;
  Marks marks_;
  bool is_whole_class_ = true;
};

}  // namespace viva
